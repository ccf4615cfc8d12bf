kohaku_add_game(scenes_many SOURCES ../scenes.cpp ASSETS ../assets BOARD_MEMORY 131072 NO_INSPECTOR)
target_compile_definitions(scenes_many_game PRIVATE MANY)
