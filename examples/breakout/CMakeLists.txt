kohaku_add_game(breakout SOURCES game.cpp looks.cpp rules.cpp screens.cpp GENERATOR sounds.cpp)
