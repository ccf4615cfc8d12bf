# The ESP-IDF component `kohaku`: the core, and its port over esp_lcd. It has not run on hardware.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
string(REGEX REPLACE "[[*?]" "[\\0]" escaped "${root}")  # A glob would take these for a pattern.
file(GLOB sources "${escaped}/src/*/*.cpp" "${escaped}/ports/esp-idf/kohaku/*.cpp")
idf_component_register(SRCS ${sources} INCLUDE_DIRS include "${root}/include"
  REQUIRES esp_driver_gpio esp_lcd PRIV_REQUIRES esp_timer nvs_flash)

# A plain char is unsigned on these chips, where a game would diverge from its recordings.
target_compile_options(${COMPONENT_LIB} PUBLIC -fsigned-char)
# A game may leave fields out of a designated initialiser, which ESP-IDF 6 would make an error.
target_compile_options(${COMPONENT_LIB} PUBLIC -Wno-missing-field-initializers)
