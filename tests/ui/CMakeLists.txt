kohaku_add_tests(ui)
