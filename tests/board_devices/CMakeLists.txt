kohaku_add_tests(board_devices LIBRARIES kohaku::bake)
