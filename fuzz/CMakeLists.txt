# Each NAME.cpp here is the libFuzzer target fuzz_NAME.
kohaku_glob(targets *.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} "${source}")
  target_link_libraries(fuzz_${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
