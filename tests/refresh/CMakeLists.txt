if(TARGET koi_game)
  kohaku_add_tests(refresh LIBRARIES koi_game LABEL slow)
  set_source_files_properties(yardstick.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
