kohaku_add_tests(relay LIBRARIES kohaku_relay NEEDS kohaku)
