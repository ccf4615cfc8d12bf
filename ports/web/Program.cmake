# Linked after the game and before the C library, so that it fills only what the game leaves open.
add_library(kohaku_web_libc STATIC "${CMAKE_CURRENT_LIST_DIR}/libc/system.cpp")
target_link_libraries(kohaku_web_libc PRIVATE kohaku::core)

# The target NAME makes a folder of that name, at the top of the build, for any web server to serve.
function(kohaku_add_program name)
  set(port "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(site "${CMAKE_BINARY_DIR}/${name}")
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked/program.cpp")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "// CMake wants a source for every program.\n")
  add_executable(${name} "${empty}")
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME game SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${site}")
  set(libraries kohaku::web)
  kohaku_glob(page IN "${port}" page/*.*)
  get_target_property(has_network ${name}_game KOHAKU_NETWORK)
  if(has_network)
    list(APPEND libraries kohaku::web_network)
    kohaku_glob(network_scripts IN "${port}" page/network/*)
    list(APPEND page ${network_scripts})
  endif()
  # Only the page calls the port's functions, so the linker must be told to take them.
  target_link_libraries(${name} PRIVATE
    -Wl,--whole-archive ${libraries} -Wl,--no-whole-archive ${name}_game kohaku_web_libc)
  # With the stack first, one that overflows traps instead of overwriting data.
  target_link_options(${name} PRIVATE -mexec-model=reactor -Wl,--stack-first
    -Wl,-z,stack-size=1048576 $<$<NOT:$<CONFIG:Debug>>:-Wl,--strip-all>)

  set(map "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked/game.map")
  target_link_options(${name} PRIVATE "--for-linker=-Map=${map}")
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -DGAME=${name} "-DMAP=${map}" "-DPROGRAM=$<TARGET_FILE:${name}>"
      -P "${port}/libc/CheckImports.cmake"
    VERBATIM)

  foreach(file IN LISTS page)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${port}/page" OUTPUT_VARIABLE file_name)
    configure_file("${file}" "${site}/${file_name}" COPYONLY)
  endforeach()
endfunction()

if(PROJECT_IS_TOP_LEVEL AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/test")
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/test/games" EXCLUDE_FROM_ALL)
endif()
