# For the Pico SDK, or any other CMake project: add_subdirectory() this, and link GAME_NAME_game.
string(REGEX REPLACE "[[*?]" "[\\0]" here "${CMAKE_CURRENT_LIST_DIR}")  # A glob would take these for a pattern.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${here}/src/*.cpp")
add_library(GAME_NAME_game STATIC ${sources})
target_include_directories(GAME_NAME_game PUBLIC "${CMAKE_CURRENT_LIST_DIR}/src")
target_compile_features(GAME_NAME_game PUBLIC cxx_std_20)
target_compile_options(GAME_NAME_game PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# As on the desktop, so that the game plays the same.
target_compile_options(GAME_NAME_game PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fsigned-char>)
