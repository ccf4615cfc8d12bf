kohaku_add_game(interface SOURCES interface.cpp ASSETS assets)
