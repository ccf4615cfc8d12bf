# The tests that come with the games that `kohaku new` writes.
function(add_template_test template game)
  add_executable(test_${game} "${PROJECT_SOURCE_DIR}/templates/${template}/tests/play.cpp")
  target_link_libraries(test_${game} PRIVATE ${game}_game kohaku::testing)
  set_target_properties(test_${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  add_test(NAME ${game}.PlaysItsScript COMMAND test_${game})
  set_tests_properties(${game}.PlaysItsScript PROPERTIES LABELS host)
endfunction()

add_template_test(starter starter)
add_template_test(platformer platformer_starter)
