kohaku_add_tests(display)
