kohaku_glob(sources classic/*.cpp full/*.cpp online/*.cpp)
kohaku_add_game(pong SOURCES pong.cpp ${sources} ASSETS assets GENERATOR sounds.cpp
                BOARD_MEMORY 36864 NETWORK SMALL_CODE)
