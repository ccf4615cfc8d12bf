# The game and its baked assets. Each `kohaku export` replaces this folder's files.
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  string(REGEX REPLACE "[[*?]" "[\\0]" here "${CMAKE_CURRENT_LIST_DIR}")  # A glob would take these for a pattern.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${here}/*.c" "${here}/*.cc" "${here}/*.cpp" "${here}/*.cxx")
endif()
idf_component_register(SRCS ${sources} INCLUDE_DIRS . REQUIRES kohaku)
target_compile_options(${COMPONENT_LIB} PRIVATE ${KOHAKU_WARNINGS_DO_NOT_STOP})
