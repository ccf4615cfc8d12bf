kohaku_add_tests(collide)
