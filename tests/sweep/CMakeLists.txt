kohaku_add_tests(sweep)
