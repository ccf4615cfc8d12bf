# Uses an installed Kohaku where CMake finds one, and otherwise fetches it.

set(KOHAKU_GIT_URL "" CACHE STRING "Where to fetch Kohaku from, if none is installed")
set(KOHAKU_GIT_TAG HEAD CACHE STRING "The tag or commit to fetch")
set(KOHAKU_TOOLCHAIN "" CACHE STRING "Empty for this machine, or wasm, rv32, m4 or m0")

# Before project(), since the toolchain files come with Kohaku.
macro(kohaku_locate)
  find_package(Kohaku CONFIG QUIET)
  if(NOT Kohaku_FOUND)
    if(NOT KOHAKU_GIT_URL)
      message(FATAL_ERROR "Kohaku was not found. Say where it is installed with "
        "-DCMAKE_PREFIX_PATH=DIR, or where to fetch it with -DKOHAKU_GIT_URL=URL.")
    endif()
    include(FetchContent)
    # With a SOURCE_SUBDIR that has no CMakeLists.txt, this only downloads.
    FetchContent_Declare(kohaku GIT_REPOSITORY "${KOHAKU_GIT_URL}" GIT_TAG "${KOHAKU_GIT_TAG}"
      SOURCE_SUBDIR include UPDATE_DISCONNECTED ON)
    FetchContent_MakeAvailable(kohaku)
    set(KOHAKU_TOOLCHAINS "${kohaku_SOURCE_DIR}/cmake/toolchains")
  endif()
  if(KOHAKU_TOOLCHAIN)
    set(CMAKE_TOOLCHAIN_FILE "${KOHAKU_TOOLCHAINS}/${KOHAKU_TOOLCHAIN}.cmake")
  endif()
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug also reports overflow")
endmacro()

macro(kohaku_load)
  if(Kohaku_FOUND)
    find_package(Kohaku CONFIG REQUIRED)
  else()
    add_subdirectory("${kohaku_SOURCE_DIR}" "${kohaku_BINARY_DIR}" EXCLUDE_FROM_ALL)
  endif()
endmacro()
