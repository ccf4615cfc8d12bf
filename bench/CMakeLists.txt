find_package(benchmark REQUIRED)
find_package(EnTT 3.16 CONFIG QUIET)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

add_executable(kohaku_bench main.cpp table.cpp ecs.cpp ecs_plain.cpp draw.cpp draw_peers.cpp frame.cpp sprites.cpp)
target_link_libraries(kohaku_bench PRIVATE
  kohaku::host benchmark::benchmark nlohmann_json::nlohmann_json SDL2::SDL2 PkgConfig::pixman)
set_source_files_properties(main.cpp table.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(EnTT_FOUND)
  target_sources(kohaku_bench PRIVATE ecs_entt.cpp)
  target_link_libraries(kohaku_bench PRIVATE EnTT::EnTT)
endif()
