kohaku_add_tests(ecs)
