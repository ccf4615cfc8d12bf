kohaku_add_game(tunes SOURCES tunes.cpp ASSETS assets)
