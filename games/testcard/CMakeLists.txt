kohaku_glob(sources card/*.cpp)
kohaku_add_game(testcard SOURCES testcard.cpp ${sources} GENERATOR sounds.cpp BOARD_MEMORY 36864)
