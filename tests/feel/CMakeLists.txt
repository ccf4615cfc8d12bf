kohaku_add_tests(feel LIBRARIES kohaku::bake)
