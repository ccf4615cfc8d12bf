find_package(benchmark REQUIRED)
find_package(EnTT 3.16 CONFIG QUIET)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

# For the loops that are compiled here, ours and EnTT's alike.
# A loop of a dozen instructions is a third slower if it happens to span two lines.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-falign-loops=64>)

add_library(bench_sprites STATIC sprites.cpp)
target_link_libraries(bench_sprites PUBLIC kohaku::host)

add_executable(bus_plot bus_plot.cpp)
target_link_libraries(bus_plot PRIVATE bench_sprites)

add_executable(relay_bench relay.cpp)
target_link_libraries(relay_bench PRIVATE kohaku_relay)

add_executable(kohaku_bench main.cpp table.cpp ecs.cpp ecs_plain.cpp draw.cpp draw_peers.cpp frame.cpp)
target_link_libraries(kohaku_bench PRIVATE
  bench_sprites benchmark::benchmark nlohmann_json::nlohmann_json SDL2::SDL2 PkgConfig::pixman)
set_source_files_properties(bus_plot.cpp main.cpp table.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(EnTT_FOUND)
  target_sources(kohaku_bench PRIVATE ecs_entt.cpp)
  target_link_libraries(kohaku_bench PRIVATE EnTT::EnTT)
endif()
