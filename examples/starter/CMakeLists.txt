# The game that `kohaku new` writes.
set(template "${PROJECT_SOURCE_DIR}/templates/starter")
kohaku_glob(sources IN "${template}" src/*.cpp)
kohaku_add_game(starter SOURCES ${sources} ASSETS "${template}/assets")
