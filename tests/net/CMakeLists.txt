kohaku_add_tests(net SOURCES meeting_test.cpp players_test.cpp rollback_test.cpp trouble_test.cpp)
kohaku_add_tests(net_many SOURCES many_matches_test.cpp LABEL slow)
