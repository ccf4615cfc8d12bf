# The game and its baked assets. Each `kohaku export` replaces this folder's files.
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cc *.cpp *.cxx)
endif()
idf_component_register(SRCS ${sources} INCLUDE_DIRS . REQUIRES kohaku)
target_compile_options(${COMPONENT_LIB} PRIVATE ${KOHAKU_WARNINGS_DO_NOT_STOP})
