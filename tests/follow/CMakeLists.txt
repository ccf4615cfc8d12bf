kohaku_add_tests(follow LIBRARIES tally_game NEEDS tally)
if(TARGET kohaku::inspector)
  set_source_files_properties(follow_test.cpp PROPERTIES COMPILE_DEFINITIONS HAS_INSPECTOR)
endif()
