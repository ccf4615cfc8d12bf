kohaku_add_tests(threads)
