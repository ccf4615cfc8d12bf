kohaku_add_tests(tool NEEDS kohaku)
