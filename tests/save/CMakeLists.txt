kohaku_add_tests(save NEEDS chimes kohaku)
