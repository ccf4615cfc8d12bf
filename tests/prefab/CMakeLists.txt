kohaku_add_tests(prefab LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)

# A game whose prefab has a misspelt field must not build.
add_subdirectory(misspelt EXCLUDE_FROM_ALL)
add_test(NAME prefab.AMisspeltFieldFailsTheBuild
  COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target misspelt)
set_tests_properties(prefab.AMisspeltFieldFailsTheBuild PROPERTIES LABELS slow RUN_SERIAL ON
  PASS_REGULAR_EXPRESSION
  "misspelt/assets/coin.ron:3: Coin has no field 'vaule'. did you mean 'value'.*(build stopped|Error 1)")
