kohaku_sources_in(sources .)
kohaku_library(core ${sources})
target_include_directories(kohaku_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
target_compile_features(kohaku_core PUBLIC cxx_std_20)
target_compile_options(kohaku_core PRIVATE -fno-exceptions -ffunction-sections -fdata-sections)
kohaku_guard_against_lto(kohaku_core)

# GCC would read a Rect as one vector just after writing it in parts, which stalls the processor.
target_compile_options(kohaku_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# Reading libc++ takes most of each file's time.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  target_precompile_headers(kohaku_core PRIVATE
    <algorithm> <array> <bit> <compare> <concepts> <cstring> <optional> <span> <string_view> <tuple>)
endif()

if(KOHAKU_SCALAR_KERNELS)
  target_compile_definitions(kohaku_core PRIVATE KOHAKU_SCALAR_KERNELS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(gfx/kernels_vector256.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_property(SOURCE gfx/kernels.cpp gfx/kernels_vector256.cpp
               APPEND PROPERTY COMPILE_DEFINITIONS KOHAKU_AVX2_KERNELS)
endif()
