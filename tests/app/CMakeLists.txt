kohaku_add_tests(app)
