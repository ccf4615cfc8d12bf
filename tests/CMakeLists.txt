find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Strict warnings are for the source; tests keep the usual ones.
add_compile_options(-Wno-conversion -Wno-sign-conversion -Wno-double-promotion -Wno-shadow
                    -Wno-old-style-cast -Wno-pedantic -O0)

# kohaku_add_tests(NAME [SOURCES file...] [LIBRARIES target...] [NEEDS program...] [LABEL label])
#
# Makes test_NAME, by default from the current folder. Tests labelled "slow" are left out under the sanitizers.
#
function(kohaku_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;LIBRARIES;NEEDS")
  if(NOT arg_SOURCES)
    kohaku_glob(arg_SOURCES *.cpp)
  endif()
  if(NOT arg_LABEL)
    set(arg_LABEL host)
  endif()
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} kohaku_test_support)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  get_target_property(precompiled kohaku_test_support PRECOMPILE_HEADERS)
  if(precompiled)
    target_precompile_headers(test_${name} REUSE_FROM kohaku_test_support)
    set_target_properties(test_${name} PROPERTIES PCH_WARN_INVALID OFF)
  endif()
  kohaku_unite(test_${name})
  if(arg_NEEDS)
    add_dependencies(test_${name} ${arg_NEEDS})
  endif()
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600 LABELS ${arg_LABEL})
endfunction()

kohaku_glob(sources support/*.cpp)
add_library(kohaku_test_support STATIC ${sources})
target_include_directories(kohaku_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(kohaku_test_support PUBLIC kohaku::host GTest::gmock rapidcheck)
kohaku_unite(kohaku_test_support)
kohaku_precompile(kohaku_test_support <gmock/gmock.h> <rapidcheck.h> <filesystem>
  <kohaku/app/app.hpp> <kohaku/gfx/canvas.hpp>)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "KOHAKU_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\";KOHAKU_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

kohaku_add_subdirectories(.)
