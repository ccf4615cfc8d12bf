file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB art CONFIGURE_DEPENDS art/*.cpp)
kohaku_add_game(koi SOURCES ${sources} GENERATOR ${art} BOARD_MEMORY 89088)
