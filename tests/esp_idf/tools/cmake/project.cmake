# A stand-in for ESP-IDF's build system, which compiles components and links nothing. The caller
# gives the compiler and ESP-IDF's flags.
include("${CMAKE_CURRENT_LIST_DIR}/../../headers.cmake")
# Those of ESP-IDF's own components that both 5.3 and 6.2 have, and that the ports use.
set(own_components esp_driver_dac esp_driver_gpio esp_driver_gptimer esp_driver_i2c esp_driver_i2s
  esp_driver_sdm esp_driver_spi esp_driver_uart esp_driver_usb_serial_jtag esp_lcd esp_timer nvs_flash)

function(idf_component_register)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SRCS;INCLUDE_DIRS;REQUIRES;PRIV_REQUIRES")
  list(REMOVE_ITEM arg_REQUIRES ${own_components})
  list(REMOVE_ITEM arg_PRIV_REQUIRES ${own_components})
  foreach(required IN LISTS arg_REQUIRES arg_PRIV_REQUIRES)
    if(NOT EXISTS "${CMAKE_SOURCE_DIR}/components/${required}")
      message(FATAL_ERROR "There is no component ${required}.")
    endif()
  endforeach()
  get_filename_component(name "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  add_library(${name} OBJECT ${arg_SRCS})
  target_include_directories(${name} PUBLIC ${arg_INCLUDE_DIRS} "${stand_in_headers}" "$ENV{IDF_PATH}")
  target_link_libraries(${name} PUBLIC ${arg_REQUIRES} PRIVATE ${arg_PRIV_REQUIRES})
  set(COMPONENT_LIB ${name} PARENT_SCOPE)
endfunction()

macro(project name)
  _project(${name} CXX)
  file(GLOB components "${CMAKE_SOURCE_DIR}/components/*")
  foreach(component IN LISTS components ITEMS main)
    add_subdirectory("${component}")
  endforeach()
endmacro()
