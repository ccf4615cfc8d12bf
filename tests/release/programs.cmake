# The CMakeLists.txt above a release's games/, examples/ and templates/; see scripts/checks/releases.sh.
cmake_minimum_required(VERSION 3.25)
project(Released CXX)

find_package(Kohaku REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Every source of a game includes this header, which takes most of its time.
file(CONFIGURE OUTPUT headers.cpp CONTENT "// CMake wants a source for every library.\n")
add_library(headers OBJECT "${PROJECT_BINARY_DIR}/headers.cpp")
target_link_libraries(headers PRIVATE kohaku::core)
target_precompile_headers(headers PRIVATE <kohaku/kohaku.hpp>)

file(GLOB lists games/*/CMakeLists.txt examples/*/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")

  cmake_path(GET folder FILENAME name)
  target_precompile_headers(${name}_game REUSE_FROM headers)
endforeach()

add_library(lamp_port OBJECT examples/lamp/port.cpp)
target_link_libraries(lamp_port PRIVATE lamp_game)
add_executable(starter_test templates/starter/tests/play.cpp)
target_link_libraries(starter_test PRIVATE starter_game kohaku::testing)
