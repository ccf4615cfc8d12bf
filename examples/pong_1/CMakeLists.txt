kohaku_add_game(pong_1 SOURCES pong_1.cpp ASSETS ../../games/pong/assets)
