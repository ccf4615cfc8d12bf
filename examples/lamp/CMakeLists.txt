kohaku_add_game(lamp SOURCES lamp.cpp BOARD_MEMORY 49152)
