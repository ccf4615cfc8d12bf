# The test that comes with the game that `kohaku new` writes.
add_executable(test_starter "${PROJECT_SOURCE_DIR}/templates/starter/tests/play.cpp")
target_link_libraries(test_starter PRIVATE starter_game kohaku::testing)
set_target_properties(test_starter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
add_test(NAME starter.PlaysItsScript COMMAND test_starter)
set_tests_properties(starter.PlaysItsScript PROPERTIES LABELS host)
