# The game that `kohaku new --template platformer` writes.
set(template "${PROJECT_SOURCE_DIR}/templates/platformer")
kohaku_glob(sources IN "${template}" src/*.cpp)
kohaku_add_game(platformer_starter SOURCES ${sources} ASSETS "${template}/assets")
