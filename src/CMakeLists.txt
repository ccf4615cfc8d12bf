kohaku_sources_in(sources .)
kohaku_library(core ${sources})
target_include_directories(kohaku_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
target_compile_features(kohaku_core PUBLIC cxx_std_20)
target_compile_options(kohaku_core PRIVATE -fno-exceptions -ffunction-sections -fdata-sections)
kohaku_guard_against_lto(kohaku_core)

# A plain char is unsigned on Arm and RISC-V, where a game would diverge from its recordings.
target_compile_options(kohaku_core PUBLIC
  "$<$<AND:$<COMPILE_LANGUAGE:C,CXX>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-fsigned-char>")

# GCC would read a Rect as one vector just after writing it in parts, which stalls the processor.
target_compile_options(kohaku_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

kohaku_precompile(kohaku_core ${KOHAKU_CORE_HEADERS})

# A file that includes base/small_code.hpp is better small than quick on a board, and the flag also
# reaches the templates of its headers. So is the panel's driver, whose pace the bus sets.
if(CMAKE_SYSTEM_NAME STREQUAL Generic AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" is_cold REGEX "small_code\\.hpp")
    if(is_cold OR source MATCHES "drivers/dcs_[a-z]+\\.cpp$")
      set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endif()

if(KOHAKU_SCALAR_KERNELS)
  target_compile_definitions(kohaku_core PRIVATE KOHAKU_SCALAR_KERNELS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(gfx/kernels_vector256.cpp PROPERTIES COMPILE_OPTIONS -mavx2
                              SKIP_PRECOMPILE_HEADERS ON)
  set_property(SOURCE gfx/kernels.cpp gfx/kernels_vector256.cpp
               APPEND PROPERTY COMPILE_DEFINITIONS KOHAKU_AVX2_KERNELS)
endif()
