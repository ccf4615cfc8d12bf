# The target NAME makes a folder of that name, at the top of the build, for any web server to serve.
function(kohaku_add_program name)
  set(site "${CMAKE_BINARY_DIR}/${name}")
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked/program.cpp")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "// CMake wants a source for every program.\n")
  add_executable(${name} "${empty}")
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME game SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${site}")
  # Only the page calls the port's functions, so the linker must be told to take them.
  target_link_libraries(${name} PRIVATE
    -Wl,--whole-archive kohaku::web -Wl,--no-whole-archive ${name}_game)
  # With the stack first, one that overflows traps instead of overwriting data.
  target_link_options(${name} PRIVATE -mexec-model=reactor -Wl,--stack-first
    -Wl,-z,stack-size=1048576 $<$<NOT:$<CONFIG:Debug>>:-Wl,--strip-all>)

  file(GLOB page CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/*")
  foreach(file IN LISTS page)
    cmake_path(GET file FILENAME file_name)
    configure_file("${file}" "${site}/${file_name}" COPYONLY)
  endforeach()
endfunction()
