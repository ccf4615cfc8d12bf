kohaku_add_game(platformer SOURCES platformer.cpp ASSETS assets)
