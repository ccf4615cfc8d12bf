kohaku_add_tests(tempo LIBRARIES kohaku::bake)
