# Each NAME.cpp here is the libFuzzer target fuzz_NAME. `./dev fuzz` runs them.
add_library(fuzz_support OBJECT support/small_memory.cpp)
target_link_libraries(fuzz_support PRIVATE kohaku::host)

kohaku_glob(targets *.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} "${source}")
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

target_link_libraries(fuzz_relay PRIVATE kohaku_relay)

# These readers belong to programs, and are in no library.
target_sources(fuzz_readers PRIVATE
  ../host/tool/bus_logs.cpp ../host/tool/diff.cpp ../ports/desktop/follow/board_run.cpp)
