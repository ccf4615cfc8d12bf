set(pong "${PROJECT_SOURCE_DIR}/games/pong")

kohaku_add_tests(pong
  SOURCES classic_test.cpp files_test.cpp full_test.cpp online_test.cpp tutorial_test.cpp
    "${pong}/sounds.cpp"
  LIBRARIES pong_game $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>
  NEEDS pong_2 pong_3)
target_include_directories(test_pong PRIVATE "${pong}")

# Pong on the real desktop port, with one more feature: a virtual gamepad that plays a match.
add_executable(pong_by_gamepad by_gamepad.cpp)
target_include_directories(pong_by_gamepad PRIVATE "${pong}" "${PROJECT_SOURCE_DIR}/ports")
target_link_libraries(pong_by_gamepad
  PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::desktop> pong_game SDL2::SDL2)
add_test(NAME pong.AGamepadPlaysFromTheTitleToTheResultAndTheSaveLasts
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/by_gamepad.sh" $<TARGET_FILE:pong_by_gamepad>)
set_tests_properties(pong.AGamepadPlaysFromTheTitleToTheResultAndTheSaveLasts
  PROPERTIES LABELS slow TIMEOUT 200)
