# Each case must get an error or a warning from the compiler that says what to do.
kohaku_add_tests(mistakes LABEL slow)
target_compile_definitions(test_mistakes PRIVATE KOHAKU_COMPILER="${CMAKE_CXX_COMPILER}")
