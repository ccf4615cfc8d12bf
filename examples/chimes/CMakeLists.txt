kohaku_add_game(chimes SOURCES chimes.cpp GENERATOR sounds.cpp)
