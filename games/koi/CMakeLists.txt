kohaku_glob(sources *.cpp)
kohaku_glob(art art/*.cpp)
kohaku_add_game(koi SOURCES ${sources} GENERATOR ${art} BOARD_MEMORY 89088)
