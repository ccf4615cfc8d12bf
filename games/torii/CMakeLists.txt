kohaku_glob(sources rules/*.cpp screens/*.cpp)
kohaku_add_game(torii SOURCES torii.cpp ${sources} ASSETS assets BOARD_MEMORY 81920 SMALL_CODE)
