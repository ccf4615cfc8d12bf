# Writes the source that holds the files of boards/, and names it in `built_in_boards`.
kohaku_glob(board_files IN "${PROJECT_SOURCE_DIR}" boards/*.ron)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${board_files})
set(entries "")
foreach(file IN LISTS board_files)
  cmake_path(GET file STEM name)
  file(READ "${file}" text)
  string(APPEND entries "    BuiltInBoard{\"${name}\", R\"board(${text})board\"},\n")
endforeach()

set(built_in_boards "${CMAKE_CURRENT_BINARY_DIR}/built_in_boards.cpp")
file(CONFIGURE OUTPUT "${built_in_boards}" @ONLY CONTENT [[
// Generated from boards/.
#include <array>

#include "board/built_in.hpp"

std::span<const kohaku::bake::BuiltInBoard> kohaku::bake::built_in_boards() {
  static constexpr std::array boards{
@entries@  };
  return boards;
}
]])
