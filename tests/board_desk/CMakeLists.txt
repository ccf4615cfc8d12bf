if(NOT TARGET koi)
  return()
endif()

# One small game, in a block that fits it and in one that no RP2040 has.
kohaku_add_game(glutton SOURCES glutton.cpp BOARD_MEMORY 40960 NO_INSPECTOR)
add_executable(glutton_huge huge_block.cpp)
target_link_libraries(glutton_huge PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::desktop> glutton_game)

kohaku_add_tests(board_desk
  SOURCES board_desk_test.cpp "${PROJECT_SOURCE_DIR}/games/testcard/card/touch_fault.cpp"
  NEEDS glutton glutton_huge koi pong starter testcard)
target_include_directories(test_board_desk PRIVATE "${PROJECT_SOURCE_DIR}/games")
