kohaku_add_game(tally SOURCES tally.cpp)
