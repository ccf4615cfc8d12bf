kohaku_add_tests(math)
