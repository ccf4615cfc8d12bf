kohaku_add_game(misspelt SOURCES game.cpp ASSETS assets)
