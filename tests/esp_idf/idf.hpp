// Our own declarations of what the ports use of ESP-IDF and the Mosaico's package. Types are as
// distinct as the real ones, and fields are in their order. What only ESP-IDF 6 has stands in
// SINCE_6(...), and scripts/checks/esp_idf.sh compiles the ports with and without it. A value that
// ends in _UNSET is our name for the zero in a field that is yet to be filled in.
#pragma once

#include <cstddef>
#include <cstdint>

// NOLINTBEGIN: the names and shapes are ESP-IDF's
#ifndef ESP_IDF_VERSION_MAJOR
#define ESP_IDF_VERSION_MAJOR 6
#endif
#if ESP_IDF_VERSION_MAJOR >= 6
#define SINCE_6(...) __VA_ARGS__
#else
#define SINCE_6(...)
#endif

// No real chip has both. A test chooses which it has, and the calls of the other fail.
#ifndef SOC_DAC_SUPPORTED
#define SOC_DAC_SUPPORTED 1
#endif
#ifndef SOC_USB_SERIAL_JTAG_SUPPORTED
#define SOC_USB_SERIAL_JTAG_SUPPORTED 1
#endif

// ---- The system

#define IRAM_ATTR
#define ESP_LOGE(tag, format, size, text) stand_in_log(text, size)
void stand_in_log(const char* text, int size);

using esp_err_t = int;
inline constexpr esp_err_t ESP_OK = 0, ESP_FAIL = -1, ESP_ERR_NO_MEM = 0x101,
                           ESP_ERR_INVALID_ARG = 0x102, ESP_ERR_INVALID_STATE = 0x103,
                           ESP_ERR_TIMEOUT = 0x107, ESP_ERR_NVS_NOT_FOUND = 0x1102,
                           ESP_ERR_NVS_NOT_ENOUGH_SPACE = 0x1105,
                           ESP_ERR_NVS_NO_FREE_PAGES = 0x110D,
                           ESP_ERR_NVS_NEW_VERSION_FOUND = 0x1110;
inline const char* esp_err_to_name(esp_err_t) { return "an ESP error"; }
inline std::uint32_t esp_random() { return 4; }
std::int64_t esp_timer_get_time();
void esp_rom_delay_us(std::uint32_t microseconds);
[[noreturn]] void esp_restart();
inline constexpr unsigned MALLOC_CAP_DMA = 1U << 3U, MALLOC_CAP_INTERNAL = 1U << 11U;
void* heap_caps_malloc(std::size_t size, std::uint32_t capabilities);
std::size_t heap_caps_get_largest_free_block(std::uint32_t capabilities);

// ---- FreeRTOS

using TickType_t = std::uint32_t;
using BaseType_t = int;
using UBaseType_t = unsigned;
using TaskFunction_t = void (*)(void*);
using TaskHandle_t = struct tskTaskControlBlock*;
using SemaphoreHandle_t = struct QueueDefinition*;
using QueueHandle_t = struct QueueDefinition*;
using StreamBufferHandle_t = struct StreamBufferDef_t*;
inline constexpr BaseType_t pdFALSE = 0, pdTRUE = 1, pdPASS = 1, configTICK_RATE_HZ = 1000;
inline constexpr TickType_t portMAX_DELAY = 0xFFFF'FFFF;
constexpr TickType_t pdMS_TO_TICKS(std::uint32_t ms) { return ms; }
inline void portYIELD_FROM_ISR() {}
void vTaskDelay(TickType_t ticks);
BaseType_t xTaskCreate(TaskFunction_t, const char*, std::uint32_t, void*, UBaseType_t,
                       TaskHandle_t*);
void vTaskDelete(TaskHandle_t);
SemaphoreHandle_t xSemaphoreCreateBinary();
BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks);
void xSemaphoreGive(SemaphoreHandle_t semaphore);
inline void xSemaphoreGiveFromISR(SemaphoreHandle_t given, BaseType_t*) { xSemaphoreGive(given); }
StreamBufferHandle_t xStreamBufferCreate(std::size_t size, std::size_t);
std::size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t);
std::size_t xStreamBufferSend(StreamBufferHandle_t, const void*, std::size_t, TickType_t);
std::size_t xStreamBufferReceive(StreamBufferHandle_t, void*, std::size_t, TickType_t);

// ---- Pins

enum gpio_num_t { GPIO_NUM_NC = -1, GPIO_NUM_0, BSP_LCD_TE = 43, GPIO_NUM_MAX = 64 };
enum gpio_mode_t { GPIO_MODE_DISABLE, GPIO_MODE_INPUT, GPIO_MODE_OUTPUT };
enum gpio_pullup_t { GPIO_PULLUP_DISABLE, GPIO_PULLUP_ENABLE };
enum gpio_pulldown_t { GPIO_PULLDOWN_DISABLE };
enum gpio_int_type_t { GPIO_INTR_DISABLE, GPIO_INTR_POSEDGE };
struct gpio_config_t {
  std::uint64_t pin_bit_mask;
  gpio_mode_t mode;
  gpio_pullup_t pull_up_en;
  gpio_pulldown_t pull_down_en;
  gpio_int_type_t intr_type;
};
bool GPIO_IS_VALID_OUTPUT_GPIO(int pin);
esp_err_t gpio_config(const gpio_config_t*);
esp_err_t gpio_set_level(gpio_num_t pin, std::uint32_t level);
int gpio_get_level(gpio_num_t pin);
inline esp_err_t gpio_install_isr_service(int) { return ESP_ERR_INVALID_STATE; }
esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void*), void* argument);

// ---- SPI

enum spi_host_device_t { SPI1_HOST, SPI2_HOST };
enum spi_dma_chan_t { SPI_DMA_DISABLED = 0, SPI_DMA_CH_AUTO = 3 };
inline constexpr std::uint32_t SPI_DEVICE_HALFDUPLEX = 1U << 4U, SPI_DEVICE_NO_DUMMY = 1U << 6U,
                               SPI_TRANS_USE_TXDATA = 1U << 3U;
struct spi_bus_config_t {
  int mosi_io_num, miso_io_num, sclk_io_num, quadwp_io_num, quadhd_io_num;
  int data4_io_num, data5_io_num, data6_io_num, data7_io_num;
  SINCE_6(bool data_io_default_level;)
  int max_transfer_sz;
  SINCE_6(std::uint32_t dma_burst_size;)
  std::uint32_t flags;
  int isr_cpu_id, intr_flags;
};
struct spi_device_interface_config_t {
  std::uint8_t command_bits, address_bits, dummy_bits, mode;
  int clock_source;
  std::uint16_t duty_cycle_pos, cs_ena_pretrans;
  std::uint8_t cs_ena_posttrans;
  int clock_speed_hz, input_delay_ns;
  SINCE_6(int sample_point;)
  int spics_io_num;
  std::uint32_t flags;
  int queue_size;
  void *pre_cb, *post_cb;
};
struct spi_transaction_t {
  std::uint32_t flags;
  std::uint16_t cmd;
  std::uint64_t addr;
  std::size_t length, rxlength;
  SINCE_6(std::uint32_t override_freq_hz;)
  void* user;
  union {
    const void* tx_buffer;
    std::uint8_t tx_data[4];
  };
  void* rx_buffer;
};
using spi_device_handle_t = struct spi_device_t*;
esp_err_t spi_bus_initialize(spi_host_device_t, const spi_bus_config_t*, spi_dma_chan_t);
esp_err_t spi_bus_add_device(spi_host_device_t, const spi_device_interface_config_t*,
                             spi_device_handle_t*);
esp_err_t spi_device_acquire_bus(spi_device_handle_t, TickType_t);
esp_err_t spi_device_polling_start(spi_device_handle_t, spi_transaction_t*, TickType_t);
esp_err_t spi_device_polling_end(spi_device_handle_t, TickType_t);
esp_err_t spi_device_queue_trans(spi_device_handle_t, spi_transaction_t*, TickType_t);
esp_err_t spi_device_get_trans_result(spi_device_handle_t, spi_transaction_t**, TickType_t);

// ---- I2C

enum i2c_port_t { I2C_NUM_0 };
enum i2c_clock_source_t { I2C_CLOCK_SOURCE_UNSET, I2C_CLK_SRC_DEFAULT = 4 };
struct i2c_master_bus_config_t {
  int i2c_port;
  gpio_num_t sda_io_num, scl_io_num;
  i2c_clock_source_t clk_source;
  std::uint8_t glitch_ignore_cnt;
  int intr_priority;
  std::size_t trans_queue_depth;
  struct {
    std::uint32_t enable_internal_pullup : 1;
    SINCE_6(std::uint32_t allow_pd : 1;)
  } flags;
};
struct i2c_device_config_t {
  int dev_addr_length;
  std::uint16_t device_address;
  std::uint32_t scl_speed_hz, scl_wait_us, flags;
};
using i2c_master_bus_handle_t = struct i2c_master_bus_t*;
using i2c_master_dev_handle_t = struct i2c_master_dev_t*;
esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t*, i2c_master_bus_handle_t*);
esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t, const i2c_device_config_t*,
                                    i2c_master_dev_handle_t*);
esp_err_t i2c_master_transmit(i2c_master_dev_handle_t, const std::uint8_t*, std::size_t, int ms);
esp_err_t i2c_master_receive(i2c_master_dev_handle_t, std::uint8_t*, std::size_t, int ms);

// ---- Serial lines

enum uart_port_t { UART_NUM_0, UART_NUM_1 };
enum uart_word_length_t { UART_DATA_5_BITS = 0, UART_DATA_8_BITS = 3 };
enum uart_stop_bits_t { UART_STOP_BITS_UNSET, UART_STOP_BITS_1 = 1 };
enum uart_sclk_t { UART_SCLK_UNSET, UART_SCLK_DEFAULT = 4 };
inline constexpr int UART_PIN_NO_CHANGE = -1;
struct uart_config_t {
  int baud_rate;
  uart_word_length_t data_bits;
  int parity;
  uart_stop_bits_t stop_bits;
  int flow_ctrl;
  std::uint8_t rx_flow_ctrl_thresh;
  SINCE_6(std::uint32_t rx_glitch_filt_thresh;)
  uart_sclk_t source_clk;
  SINCE_6(std::uint32_t flags;)
};
esp_err_t uart_driver_install(uart_port_t, int rx_size, int tx_size, int, QueueHandle_t*, int);
esp_err_t uart_param_config(uart_port_t, const uart_config_t*);
esp_err_t uart_set_pin(uart_port_t, int tx, int rx, int rts, int cts);
int uart_tx_chars(uart_port_t, const char*, std::uint32_t);
int uart_read_bytes(uart_port_t, void*, std::uint32_t, TickType_t);

struct usb_serial_jtag_driver_config_t {
  std::uint32_t tx_buffer_size, rx_buffer_size;
  SINCE_6(int intr_priority;)
};
esp_err_t usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t*);
int usb_serial_jtag_write_bytes(const void*, std::size_t, TickType_t);
int usb_serial_jtag_read_bytes(void*, std::uint32_t, TickType_t);

// ---- Sound

enum dac_channel_mask_t {
  DAC_CHANNEL_MASK_UNSET,
  DAC_CHANNEL_MASK_CH0 = 1,
  DAC_CHANNEL_MASK_CH1 = 2
};
enum dac_continuous_digi_clk_src_t {
  DAC_CONTINUOUS_DIGI_CLK_SRC_UNSET,
  DAC_DIGI_CLK_SRC_DEFAULT = 5
};
struct dac_continuous_config_t {
  dac_channel_mask_t chan_mask;
  std::uint32_t desc_num;
  std::size_t buf_size;
  std::uint32_t freq_hz;
  std::int8_t offset;
  dac_continuous_digi_clk_src_t clk_src;
  int chan_mode;
};
using dac_continuous_handle_t = struct dac_continuous_s*;
esp_err_t dac_continuous_new_channels(const dac_continuous_config_t*, dac_continuous_handle_t*);
esp_err_t dac_continuous_enable(dac_continuous_handle_t);
esp_err_t dac_continuous_write(dac_continuous_handle_t, std::uint8_t*, std::size_t, std::size_t*,
                               int ms);

enum i2s_port_t { I2S_NUM_0 };
enum i2s_role_t { I2S_ROLE_MASTER };
enum i2s_data_bit_width_t { I2S_DATA_BIT_WIDTH_UNSET, I2S_DATA_BIT_WIDTH_16BIT = 16 };
enum i2s_slot_mode_t { I2S_SLOT_MODE_UNSET, I2S_SLOT_MODE_STEREO = 2 };
inline constexpr gpio_num_t I2S_GPIO_UNUSED = GPIO_NUM_NC;
struct i2s_chan_config_t {
  i2s_port_t id;
  i2s_role_t role;
  std::uint32_t dma_desc_num, dma_frame_num;
  bool auto_clear;
};
struct i2s_std_config_t {
  struct {
    std::uint32_t sample_rate_hz;
  } clk_cfg;
  struct {
    i2s_data_bit_width_t data_bit_width;
    i2s_slot_mode_t slot_mode;
  } slot_cfg;
  struct {
    gpio_num_t mclk, bclk, ws, dout, din;
  } gpio_cfg;
};
#define I2S_CHANNEL_DEFAULT_CONFIG(port, role) {port, role, 6, 240, false}
#define I2S_STD_CLK_DEFAULT_CONFIG(rate) {rate}
#define I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(bits, mode) {bits, mode}
using i2s_chan_handle_t = struct i2s_channel_obj_t*;
esp_err_t i2s_new_channel(const i2s_chan_config_t*, i2s_chan_handle_t* tx, i2s_chan_handle_t* rx);
esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t, const i2s_std_config_t*);
esp_err_t i2s_channel_enable(i2s_chan_handle_t);
esp_err_t i2s_channel_write(i2s_chan_handle_t, const void*, std::size_t, std::size_t*,
                            std::uint32_t ms);

enum sdm_clock_source_t { SDM_CLOCK_SOURCE_UNSET, SDM_CLK_SRC_DEFAULT = 4 };
struct sdm_config_t {
  gpio_num_t gpio_num;
  sdm_clock_source_t clk_src;
  std::uint32_t sample_rate_hz, flags;
};
using sdm_channel_handle_t = struct sdm_channel_t*;
esp_err_t sdm_new_channel(const sdm_config_t*, sdm_channel_handle_t*);
esp_err_t sdm_channel_enable(sdm_channel_handle_t);
esp_err_t sdm_channel_set_pulse_density(sdm_channel_handle_t, std::int8_t);

enum gptimer_clock_source_t { GPTIMER_CLOCK_SOURCE_UNSET, GPTIMER_CLK_SRC_DEFAULT = 4 };
enum gptimer_count_direction_t { GPTIMER_COUNT_DOWN, GPTIMER_COUNT_UP };
using gptimer_handle_t = struct gptimer_t*;
struct gptimer_config_t {
  gptimer_clock_source_t clk_src;
  gptimer_count_direction_t direction;
  std::uint32_t resolution_hz;
  int intr_priority;
  std::uint32_t flags;
};
struct gptimer_alarm_config_t {
  std::uint64_t alarm_count, reload_count;
  struct {
    std::uint32_t auto_reload_on_alarm : 1;
  } flags;
};
struct gptimer_alarm_event_data_t {};
struct gptimer_event_callbacks_t {
  bool (*on_alarm)(gptimer_handle_t, const gptimer_alarm_event_data_t*, void*);
};
esp_err_t gptimer_new_timer(const gptimer_config_t*, gptimer_handle_t*);
esp_err_t gptimer_register_event_callbacks(gptimer_handle_t, const gptimer_event_callbacks_t*,
                                           void*);
esp_err_t gptimer_set_alarm_action(gptimer_handle_t, const gptimer_alarm_config_t*);
esp_err_t gptimer_enable(gptimer_handle_t);
esp_err_t gptimer_start(gptimer_handle_t);

// ---- esp_lcd and esp_lcd_touch

using esp_lcd_panel_handle_t = struct esp_lcd_panel_t*;
using esp_lcd_panel_io_handle_t = struct esp_lcd_panel_io_t*;
struct esp_lcd_panel_io_event_data_t {};
struct esp_lcd_panel_io_callbacks_t {
  bool (*on_color_trans_done)(esp_lcd_panel_io_handle_t, esp_lcd_panel_io_event_data_t*, void*);
};
esp_err_t esp_lcd_panel_io_register_event_callbacks(esp_lcd_panel_io_handle_t,
                                                    const esp_lcd_panel_io_callbacks_t*, void*);
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t, int command, const void*,
                                    std::size_t);
esp_err_t esp_lcd_panel_draw_bitmap(esp_lcd_panel_handle_t, int left, int top, int right,
                                    int bottom, const void*);

using esp_lcd_touch_handle_t = struct esp_lcd_touch_s*;
struct esp_lcd_touch_point_data_t {
  std::uint8_t track_id;
  std::uint16_t x, y, strength;
};
esp_err_t esp_lcd_touch_read_data(esp_lcd_touch_handle_t);
esp_err_t esp_lcd_touch_get_data(esp_lcd_touch_handle_t, esp_lcd_touch_point_data_t*, std::uint8_t*,
                                 std::uint8_t);

// ---- NVS

using nvs_handle_t = std::uint32_t;
enum nvs_open_mode_t { NVS_READONLY, NVS_READWRITE };
esp_err_t nvs_flash_init();
esp_err_t nvs_flash_erase();
esp_err_t nvs_open(const char* space, nvs_open_mode_t mode, nvs_handle_t* handle);
esp_err_t nvs_get_blob(nvs_handle_t, const char* key, void* room, std::size_t* size);
esp_err_t nvs_set_blob(nvs_handle_t, const char* key, const void* bytes, std::size_t size);
esp_err_t nvs_commit(nvs_handle_t);
void nvs_close(nvs_handle_t);

// ---- The Mosaico's package

#define CONFIG_BSP_CO5300_ENABLE_TE 1
enum bsp_display_rotation_t { BSP_LCD_ROTATION_DEFAULT };
struct bsp_display_config_t {
  bsp_display_rotation_t rotation;
};
#define BSP_DISPLAY_DEFAULT_CONFIG() {BSP_LCD_ROTATION_DEFAULT}
using esp_codec_dev_handle_t = void*;
inline constexpr int ESP_CODEC_DEV_OK = 0;
struct esp_codec_dev_sample_info_t {
  std::uint8_t bits_per_sample, channel;
  std::uint16_t channel_mask;
  std::uint32_t sample_rate;
  int mclk_multiple;
};
esp_err_t bsp_power_init();
inline esp_err_t bsp_display_new(const bsp_display_config_t*, esp_lcd_panel_handle_t*) {
  return ESP_OK;
}
inline esp_lcd_panel_io_handle_t bsp_display_get_panel_io() { return nullptr; }
esp_err_t bsp_touch_new(bsp_display_rotation_t rotation, esp_lcd_touch_handle_t* touch);
esp_codec_dev_handle_t bsp_audio_codec_speaker_init();
int esp_codec_dev_open(esp_codec_dev_handle_t, esp_codec_dev_sample_info_t* format);
inline int esp_codec_dev_set_out_vol(esp_codec_dev_handle_t, int) { return ESP_CODEC_DEV_OK; }
int esp_codec_dev_write(esp_codec_dev_handle_t, void*, int);
// NOLINTEND
