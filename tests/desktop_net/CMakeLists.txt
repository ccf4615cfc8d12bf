kohaku_add_tests(desktop_net NEEDS kohaku pong shapes)
