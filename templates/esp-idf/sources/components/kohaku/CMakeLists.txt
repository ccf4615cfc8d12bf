# The engine, and its port to the board. Each `kohaku export` replaces this folder's files.
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  string(REGEX REPLACE "[[*?]" "[\\0]" here "${CMAKE_CURRENT_LIST_DIR}")  # A glob would take these for a pattern.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${here}/*.cpp")
endif()
idf_component_register(SRCS ${sources} INCLUDE_DIRS .
  PRIV_REQUIRES esp_driver_dac esp_driver_gpio esp_driver_gptimer esp_driver_i2c esp_driver_i2s
    esp_driver_sdm esp_driver_spi esp_driver_uart esp_driver_usb_serial_jtag esp_timer nvs_flash
    PACKAGE_REQUIRES)
target_compile_options(${COMPONENT_LIB} PRIVATE ${KOHAKU_WARNINGS_DO_NOT_STOP})

# A plain char is unsigned on these chips, where a game would diverge from its recordings.
target_compile_options(${COMPONENT_LIB} PUBLIC -fsigned-char)
# A game may leave fields out of a designated initialiser, which ESP-IDF 6 would make an error.
target_compile_options(${COMPONENT_LIB} PUBLIC -Wno-missing-field-initializers)
