kohaku_add_game(pong_2 SOURCES pong_2.cpp ASSETS ../../games/pong/assets)
