kohaku_add_game(pong_3 SOURCES pong_3.cpp ASSETS ../../games/pong/assets)
