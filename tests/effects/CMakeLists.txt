kohaku_add_tests(effects)
