kohaku_add_tests(interface LIBRARIES kohaku::bake)
