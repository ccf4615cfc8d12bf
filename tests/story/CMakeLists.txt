kohaku_add_tests(story LIBRARIES kohaku::bake)
