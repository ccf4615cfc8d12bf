kohaku_add_tests(board LIBRARIES kohaku::bake NEEDS kohaku)
target_include_directories(test_board PRIVATE "${PROJECT_SOURCE_DIR}/ports/rp2040/chip")
