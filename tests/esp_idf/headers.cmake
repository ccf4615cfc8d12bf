# Makes each header of ESP-IDF and of the Mosaico's package that the ports include, as idf.hpp.
set(stand_in_headers "${CMAKE_CURRENT_BINARY_DIR}/headers")
foreach(header bsp/esp_mosaico driver/dac_continuous driver/gpio driver/gptimer driver/i2c_master
    driver/i2s_std driver/sdm driver/spi_master driver/uart driver/usb_serial_jtag esp_attr esp_err
    esp_heap_caps esp_lcd_panel_io esp_lcd_panel_ops esp_lcd_touch esp_log esp_random esp_rom_sys
    esp_system esp_timer freertos/FreeRTOS freertos/semphr freertos/stream_buffer freertos/task nvs
    nvs_flash soc/soc_caps)
  file(CONFIGURE OUTPUT "${stand_in_headers}/${header}.h"
    CONTENT "#include \"idf.hpp\"\n")
endforeach()
