kohaku_add_game(scenes SOURCES ../scenes.cpp ASSETS ../assets BOARD_MEMORY 65536 NO_INSPECTOR)
