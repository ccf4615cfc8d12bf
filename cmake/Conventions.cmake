# How Kohaku's own targets are built. None of it reaches a user's game.

include("${CMAKE_CURRENT_LIST_DIR}/KohakuPaths.cmake")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(KOHAKU_CCACHE ccache)
  if(KOHAKU_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${KOHAKU_CCACHE}")
  endif()
endif()

set(KOHAKU_WARNINGS
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wdouble-promotion -Wimplicit-fallthrough -Wformat=2 -Wundef
  # Option structs are meant to be filled in only in part.
  -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # libstdc++ 12's own std::stable_sort sets it off.
  list(APPEND KOHAKU_WARNINGS -Wno-deprecated-declarations)
endif()
if(KOHAKU_STRICT)
  list(APPEND KOHAKU_WARNINGS -Werror)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${KOHAKU_WARNINGS}>")
endif()

# Tools spend their time in libraries, so a first build is better spent elsewhere.
set(KOHAKU_TOOL_OPTIONS "$<$<CONFIG:Release>:-O1>" CACHE STRING "Compiler options for the host's tools")

# A build of the tests links a hundred programs, for which the usual linker takes four times as long.
if(PROJECT_IS_TOP_LEVEL AND KOHAKU_TESTS)
  set(linker -fuse-ld=gold)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(linker -fuse-ld=lld)
  endif()
  include(CheckLinkerFlag)
  check_linker_flag(CXX ${linker} KOHAKU_HAS_QUICK_LINKER)
  if(KOHAKU_HAS_QUICK_LINKER)
    add_link_options(${linker})
  endif()
endif()

set(KOHAKU_BARE_METAL OFF)
if(CMAKE_SYSTEM_NAME STREQUAL Generic AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(KOHAKU_BARE_METAL ON)
endif()

# Batches change what is inlined and linked, so a board's figures are taken without them. ccache
# does best with single files.
set(KOHAKU_UNITES_CORE OFF)
set(KOHAKU_UNITES_GAMES OFF)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER MATCHES ccache)
  set(KOHAKU_UNITES_CORE ${KOHAKU_UNITE_CORE})
  if(KOHAKU_UNITE_CORE OR NOT KOHAKU_BARE_METAL)
    set(KOHAKU_UNITES_GAMES ON)
  endif()
endif()

# Reading the standard library takes a third to a half of each file's time. ccache saves more, and
# does not cache files that use a precompiled header.
set(KOHAKU_CORE_HEADERS
  <algorithm> <array> <bit> <compare> <concepts> <cstring> <optional> <span> <string_view> <tuple>)
set(KOHAKU_HOST_HEADERS ${KOHAKU_CORE_HEADERS}
  <filesystem> <functional> <map> <memory> <sstream> <string> <vector>)
function(kohaku_precompile target)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER MATCHES ccache)
    target_precompile_headers(${target} PRIVATE ${ARGN})
    # GCC reads the headers themselves for a file whose options differ.
    set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
  endif()
endfunction()

# Compiles the files of each folder in batches, since they spend most of their time on the headers
# and templates that they share. So names must differ within a folder, also in unnamed namespaces.
# Two kinds of file are compiled alone: one that lists itself has the same names as others of its
# kind, and one with a weak definition must keep it from its callers.
function(kohaku_unite target)
  if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES ccache)
    return()
  endif()
  set(batch_size 16)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE file)
    cmake_path(IS_PREFIX CMAKE_CURRENT_SOURCE_DIR "${file}" is_own)
    if(NOT is_own OR NOT EXISTS "${file}")
      continue()
    endif()
    file(STRINGS "${file}" stays_alone REGEX "Registered<[A-Za-z]+> [a-z_]+\\(|gnu::weak")
    if(stays_alone)
      continue()
    endif()
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    string(MAKE_C_IDENTIFIER "${folder}" folder)
    list(APPEND files_in_${folder} .)
    list(LENGTH files_in_${folder} count)
    math(EXPR batch "(${count} - 1) / ${batch_size}")
    # Clang's analyser looks into the files that a batch includes only if its name has this word.
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP UnifiedSource_${folder}_${batch})
  endforeach()
endfunction()

# Compiles each game of `parent` as one batch, and its generator as another.
function(kohaku_unite_games parent)
  if(NOT KOHAKU_UNITES_GAMES)
    return()
  endif()
  kohaku_glob(lists "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    list(FILTER targets INCLUDE REGEX "_(game|baker)$")
    foreach(target IN LISTS targets)
      get_target_property(sources ${target} SOURCES)
      list(FILTER sources EXCLUDE REGEX "_baked/assets\\.cpp$")
      list(LENGTH sources count)
      if(count LESS 2)
        continue()
      endif()
      set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
      foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
        set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
                                    PROPERTIES UNITY_GROUP UnifiedSource)
      endforeach()
    endforeach()
  endforeach()
endfunction()

# The .cpp files in and below these folders.
function(kohaku_sources_in result)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  kohaku_glob(found RECURSE ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Each folder of `parent` that has a CMakeLists.txt.
function(kohaku_add_subdirectories parent)
  kohaku_glob(lists "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# A static library that users know as kohaku::NAME.
function(kohaku_library name)
  add_library(kohaku_${name} STATIC ${ARGN})
  add_library(kohaku::${name} ALIAS kohaku_${name})
  set_target_properties(kohaku_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY KOHAKU_LIBRARIES kohaku_${name})
endfunction()
