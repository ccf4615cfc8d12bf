set(port "${PROJECT_SOURCE_DIR}/ports/desktop")
kohaku_add_tests(controls SOURCES controls_test.cpp gamepads_test.cpp "${port}/sdl_gamepads.cpp"
  LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> SDL2::SDL2)
target_include_directories(test_controls PRIVATE "${port}")
