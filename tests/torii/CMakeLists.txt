if(NOT TARGET torii_game)
  return()
endif()
include_directories("${PROJECT_SOURCE_DIR}/games/torii")

kohaku_add_tests(torii SOURCES play_test.cpp LIBRARIES torii_game)

add_executable(find_playthrough EXCLUDE_FROM_ALL find_playthrough.cpp)
target_compile_options(find_playthrough PRIVATE -O1)
target_link_libraries(find_playthrough PRIVATE torii_game kohaku::host)
