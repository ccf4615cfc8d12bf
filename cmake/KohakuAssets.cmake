# Makes the target NAME_assets, which writes assets.hpp, assets.cpp and assets.pack into `output`.
function(kohaku_bake_assets name output folder generator)
  if(CMAKE_CROSSCOMPILING)
    kohaku_bake_on_host(${name} "${output}")
    return()
  endif()

  set(baker kohaku::stock_baker)
  if(generator)
    set(baker ${name}_baker)
    add_executable(${baker} ${generator})
    target_link_libraries(${baker} PRIVATE kohaku::baker)
    set_target_properties(${baker} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  set(arguments "")
  if(folder)
    set(arguments --assets "${folder}")
  endif()
  set(depfile "${output}/assets.d")
  set(working_folder "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_policy(PUSH)
  if(CMAKE_GENERATOR MATCHES Ninja AND CMAKE_BINARY_DIR MATCHES "\\$")
    # CMake does not escape the path of its own copy of that file, so Ninja gets the baker's.
    cmake_policy(SET CMP0116 OLD)
    cmake_path(RELATIVE_PATH depfile BASE_DIRECTORY "${CMAKE_BINARY_DIR}")
    set(working_folder "${CMAKE_BINARY_DIR}")
  endif()
  add_custom_command(
    OUTPUT "${output}/assets.pack"
    BYPRODUCTS "${output}/assets.hpp" "${output}/assets.cpp"
    COMMAND ${baker} --output "${output}" ${arguments}
    DEPENDS ${baker}
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${working_folder}"
    COMMENT "Baking the assets of ${name}"
    USES_TERMINAL VERBATIM)
  cmake_policy(POP)
  add_custom_target(${name}_assets DEPENDS "${output}/assets.pack")
endfunction()

# A cross build cannot run what it compiles, so a native build of the same project bakes for it.
function(kohaku_bake_on_host name output)
  set(KOHAKU_HOST_BUILD "${CMAKE_BINARY_DIR}/host" CACHE PATH "The native build that bakes the assets")
  set(KOHAKU_HOST_OPTIONS "" CACHE STRING "More arguments for configuring that build")
  if(NOT EXISTS "${KOHAKU_HOST_BUILD}/CMakeCache.txt")
    set(options ${KOHAKU_HOST_OPTIONS})
    foreach(setting Kohaku_DIR KOHAKU_GIT_URL KOHAKU_GIT_TAG)
      if(${setting})
        list(APPEND options "-D${setting}=${${setting}}")
      endif()
    endforeach()
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CXX --unset=CMAKE_TOOLCHAIN_FILE
        "${CMAKE_COMMAND}" -S "${CMAKE_SOURCE_DIR}" -B "${KOHAKU_HOST_BUILD}" -G "${CMAKE_GENERATOR}"
        -DCMAKE_BUILD_TYPE=Release ${options}
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  if(KOHAKU_EXAMPLES AND NOT KOHAKU_HOST_HAS_EXAMPLES)
    execute_process(COMMAND "${CMAKE_COMMAND}" -DKOHAKU_EXAMPLES=ON "${KOHAKU_HOST_BUILD}"
                    COMMAND_ERROR_IS_FATAL ANY)
    set(KOHAKU_HOST_HAS_EXAMPLES ON CACHE INTERNAL "")
  endif()

  # Two builds in one folder at once would corrupt it, and only one job at a time has the terminal.
  cmake_path(RELATIVE_PATH output BASE_DIRECTORY "${CMAKE_BINARY_DIR}" OUTPUT_VARIABLE relative)
  set(baked "${KOHAKU_HOST_BUILD}/${relative}")
  file(MAKE_DIRECTORY "${output}")
  add_custom_target(${name}_assets
    COMMAND "${CMAKE_COMMAND}" --build "${KOHAKU_HOST_BUILD}" --target ${name}_assets
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different
      "${baked}/assets.hpp" "${baked}/assets.cpp" "${baked}/assets.pack" "${output}"
    BYPRODUCTS "${output}/assets.hpp" "${output}/assets.cpp" "${output}/assets.pack"
    COMMENT "Baking the assets of ${name} on the host"
    USES_TERMINAL VERBATIM)
endfunction()
