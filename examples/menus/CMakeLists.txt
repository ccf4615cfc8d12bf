kohaku_add_game(menus SOURCES menus.cpp)
