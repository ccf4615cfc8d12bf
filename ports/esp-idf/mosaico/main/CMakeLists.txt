get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
set(baked "${root}/build/release/games/koi/koi_baked")
if(NOT EXISTS "${baked}/assets.cpp")
  message(FATAL_ERROR "The pond's assets are baked on the host: run ./dev build koi first")
endif()
string(REGEX REPLACE "[[*?]" "[\\0]" koi "${root}/games/koi")  # A glob would take these for a pattern.
file(GLOB game "${koi}/*.cpp")
idf_component_register(SRCS main.cpp ${game} "${baked}/assets.cpp" PRIV_INCLUDE_DIRS "${baked}"
  PRIV_REQUIRES kohaku nvs_flash)
