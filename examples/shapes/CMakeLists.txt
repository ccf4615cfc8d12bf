kohaku_add_game(shapes SOURCES shapes.cpp GENERATOR art.cpp)
