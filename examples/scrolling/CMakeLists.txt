kohaku_add_game(scrolling SOURCES scrolling.cpp ASSETS assets)
