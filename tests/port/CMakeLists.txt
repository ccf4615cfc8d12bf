kohaku_add_tests(port NEEDS koi pong starter breakout)
