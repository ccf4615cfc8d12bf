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
  set(small -Os)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^riscv")
    # RISC-V has no instruction that saves many registers, and GCC pads its texts to words.
    list(APPEND small -msave-restore -malign-data=natural)
  endif()
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" is_cold REGEX "small_code\\.hpp")
    if(is_cold OR source MATCHES "drivers/dcs_[a-z]+\\.cpp$")
      set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${small}"
                                  SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()

  # A game with SMALL_CODE takes these into its own library, ahead of the core's, and optimises them with its
  # sources: the parts of a whole game, and drawing that is seldom a frame's main work.
  kohaku_sources_in(spare bodies data feel interface language levels prefab save story tempo ui)
  list(APPEND spare
    controls/controls.cpp ecs/deferred.cpp gfx/canvas.cpp gfx/ellipse.cpp gfx/image.cpp
    gfx/long_math.cpp gfx/painters.cpp gfx/polygon.cpp gfx/sampler.cpp gfx/turned_image.cpp
    scene/parent.cpp scene/tween.cpp text/draw_text.cpp)
  add_library(kohaku_core_small OBJECT EXCLUDE_FROM_ALL ${spare})
  target_link_libraries(kohaku_core_small PUBLIC kohaku_core)
  target_compile_options(kohaku_core_small
    PRIVATE $<TARGET_PROPERTY:kohaku_core,COMPILE_OPTIONS> PUBLIC ${small} -flto -fno-ipa-modref)
  target_link_options(kohaku_core_small INTERFACE ${small} -flto=auto -fno-ipa-modref)
endif()

if(KOHAKU_SCALAR_KERNELS)
  target_compile_definitions(kohaku_core PRIVATE KOHAKU_SCALAR_KERNELS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(gfx/kernels_vector256.cpp PROPERTIES COMPILE_OPTIONS -mavx2
                              SKIP_PRECOMPILE_HEADERS ON)
  set_property(SOURCE gfx/kernels.cpp gfx/kernels_vector256.cpp
               APPEND PROPERTY COMPILE_DEFINITIONS KOHAKU_AVX2_KERNELS)
endif()
