# kohaku_add_game(NAME SOURCES file... [ASSETS folder] [GENERATOR file...] [BOARD_MEMORY bytes])
#
# Bakes the assets, and makes the program NAME for the chosen port. The library NAME_game holds the
# game without a port, for tests.
#
#   ASSETS        a folder to import; each asset gets a handle in the generated "assets.hpp"
#   GENERATOR     sources that define kohaku::bake::generate, to be run on the host
#   BOARD_MEMORY  the size of the block that the engine gets on a board
#
# Each port defines kohaku_add_program(NAME), which finds the rest as properties of NAME_game.

include("${CMAKE_CURRENT_LIST_DIR}/KohakuAssets.cmake")

function(kohaku_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "ASSETS;BOARD_MEMORY" "SOURCES;GENERATOR")
  if(game_UNPARSED_ARGUMENTS OR NOT game_SOURCES)
    message(FATAL_ERROR "Usage: kohaku_add_game(NAME SOURCES file... [ASSETS folder] "
                        "[GENERATOR file...] [BOARD_MEMORY bytes])")
  endif()
  if(game_ASSETS)
    cmake_path(ABSOLUTE_PATH game_ASSETS NORMALIZE)
  endif()

  set(baked "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked")
  kohaku_bake_assets(${name} "${baked}" "${game_ASSETS}" "${game_GENERATOR}")

  add_library(${name}_game STATIC ${game_SOURCES} "${baked}/assets.cpp")
  add_dependencies(${name}_game ${name}_assets)
  target_include_directories(${name}_game SYSTEM PUBLIC "${baked}")
  target_link_libraries(${name}_game PUBLIC kohaku::core)
  set_target_properties(${name}_game PROPERTIES
    KOHAKU_ASSETS "${game_ASSETS}" KOHAKU_BAKED "${baked}" KOHAKU_BOARD_MEMORY "${game_BOARD_MEMORY}")

  kohaku_add_program(${name})
endfunction()
