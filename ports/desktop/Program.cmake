function(kohaku_add_program name)
  add_executable(${name})
  # Features list themselves, and nothing calls a game's own sources until `main` does.
  target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::desktop> ${name}_game)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked/program.cpp")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "// CMake wants a source for every program.\n")
  target_sources(${name} PRIVATE "${empty}")
endfunction()
