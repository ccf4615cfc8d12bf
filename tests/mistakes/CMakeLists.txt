# Each case must fail to compile, with a first error that says what to do.
kohaku_add_tests(mistakes LABEL slow)
target_compile_definitions(test_mistakes PRIVATE KOHAKU_COMPILER="${CMAKE_CXX_COMPILER}")
