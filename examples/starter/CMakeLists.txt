# The game that `kohaku new` writes.
set(template "${PROJECT_SOURCE_DIR}/templates/starter")
file(GLOB sources CONFIGURE_DEPENDS "${template}/src/*.cpp")
kohaku_add_game(starter SOURCES ${sources} ASSETS "${template}/assets")
