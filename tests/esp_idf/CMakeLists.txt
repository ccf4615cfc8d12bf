# Each header of ESP-IDF and of the board's package that the port includes becomes stand_in.hpp.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/headers")
foreach(header bsp/esp_mosaico driver/gpio esp_attr esp_err esp_heap_caps esp_lcd_panel_io
    esp_lcd_panel_ops esp_lcd_touch esp_log esp_random esp_timer freertos/FreeRTOS freertos/semphr
    freertos/stream_buffer freertos/task nvs nvs_flash)
  file(CONFIGURE OUTPUT "${headers}/${header}.h" CONTENT "#include \"stand_in.hpp\"\n")
endforeach()

set(port "${PROJECT_SOURCE_DIR}/ports/esp-idf")
file(GLOB sources CONFIGURE_DEPENDS *.cpp "${port}/kohaku/*.cpp" "${port}/mosaico/main/*.cpp")
kohaku_add_tests(esp_idf SOURCES ${sources})
target_include_directories(test_esp_idf PRIVATE . "${headers}" "${port}/kohaku/include")
