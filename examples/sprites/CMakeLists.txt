kohaku_add_game(sprites SOURCES sprites.cpp ASSETS assets)
