kohaku_add_tests(tool NEEDS kohaku tally)

add_test(NAME tool.AProjectWorksUnderAnyPath
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/any_path.sh" "${PROJECT_BINARY_DIR}" "${CMAKE_CXX_COMPILER}")
