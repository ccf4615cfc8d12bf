# A program of its own, since it replaces operator new.
kohaku_add_tests(allocation LIBRARIES koi_game)
