kohaku_add_game(probe SOURCES probe.cpp GENERATOR beep.cpp BOARD_MEMORY 65536)
