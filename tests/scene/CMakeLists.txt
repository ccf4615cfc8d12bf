kohaku_add_tests(scene LIBRARIES kohaku::bake)
