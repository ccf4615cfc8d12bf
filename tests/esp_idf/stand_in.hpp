// Our own stand-in for the calls of ESP-IDF and the board's package that the port makes. Time is
// virtual, and passes only while the caller blocks; transfers end late, and calls can be made to
// fail.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <deque>
#include <functional>
#include <kohaku/host/simulated_panel.hpp>
#include <list>
#include <map>
#include <string>
#include <vector>

// NOLINTBEGIN: the names and shapes are ESP-IDF's
#define IRAM_ATTR
#define CONFIG_BSP_CO5300_ENABLE_TE 1
#define BSP_DISPLAY_DEFAULT_CONFIG() \
  {                                  \
  }
#define ESP_ERROR_CHECK(call) ((call) == ESP_OK ? void() : std::abort())
#define ESP_ERROR_CHECK_WITHOUT_ABORT(call) (call)
#define ESP_LOGE(tag, format, size, text) stand_in::chip().log.append(text, size).append("\n")

using esp_err_t = int;
inline constexpr esp_err_t ESP_OK = 0, ESP_FAIL = -1, ESP_ERR_NO_MEM = 1, ESP_ERR_INVALID_STATE = 2,
                           ESP_ERR_NVS_NOT_FOUND = 3, ESP_CODEC_DEV_OK = 0;
inline const char* esp_err_to_name(esp_err_t) { return "an ESP error"; }
inline std::uint32_t esp_random() { return 4; }
std::int64_t esp_timer_get_time();
inline constexpr unsigned MALLOC_CAP_DMA = 1, MALLOC_CAP_INTERNAL = 2;
void* heap_caps_malloc(std::size_t size, unsigned capabilities);

using TickType_t = std::uint32_t;
using BaseType_t = int;
using UBaseType_t = unsigned;
using TaskFunction_t = void (*)(void*);
using SemaphoreHandle_t = bool*;
using StreamBufferHandle_t = std::deque<std::byte>*;
inline constexpr BaseType_t pdFALSE = 0, pdTRUE = 1, pdPASS = 1, configTICK_RATE_HZ = 1000;
constexpr TickType_t pdMS_TO_TICKS(std::uint32_t ms) { return ms; }
inline void portYIELD_FROM_ISR() {}
void vTaskDelay(TickType_t ticks);
BaseType_t xTaskCreate(TaskFunction_t, const char*, std::uint32_t, void*, UBaseType_t, void*);
SemaphoreHandle_t xSemaphoreCreateBinary();
BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks);
inline void xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t*) { *semaphore = true; }
StreamBufferHandle_t xStreamBufferCreate(std::size_t size, std::size_t);
std::size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream);
std::size_t xStreamBufferSend(StreamBufferHandle_t stream, const void*, std::size_t, TickType_t);
std::size_t xStreamBufferReceive(StreamBufferHandle_t stream, void*, std::size_t, TickType_t);

enum gpio_num_t { GPIO_NUM_NC = -1, BSP_LCD_TE = 43 };
inline constexpr int GPIO_MODE_INPUT = 1, GPIO_INTR_POSEDGE = 1;
struct gpio_config_t {
  std::uint64_t pin_bit_mask;
  int mode, intr_type;
};
inline esp_err_t gpio_config(const gpio_config_t*) { return ESP_OK; }
inline esp_err_t gpio_install_isr_service(int) { return ESP_ERR_INVALID_STATE; }
esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void*), void* argument);

using esp_lcd_panel_handle_t = void*;
using esp_lcd_panel_io_handle_t = void*;
struct esp_lcd_panel_io_event_data_t {};
struct esp_lcd_panel_io_callbacks_t {
  bool (*on_color_trans_done)(esp_lcd_panel_io_handle_t, esp_lcd_panel_io_event_data_t*, void*);
};
esp_err_t esp_lcd_panel_io_register_event_callbacks(void*, const esp_lcd_panel_io_callbacks_t*,
                                                    void*);
esp_err_t esp_lcd_panel_io_tx_param(void*, int command, const void*, std::size_t);
esp_err_t esp_lcd_panel_draw_bitmap(void*, int left, int top, int right, int bottom, const void*);

using esp_lcd_touch_handle_t = void*;
struct esp_lcd_touch_point_data_t {
  std::uint16_t x, y;
};
esp_err_t esp_lcd_touch_read_data(void*);
esp_err_t esp_lcd_touch_get_data(void*, esp_lcd_touch_point_data_t*, std::uint8_t*, std::uint8_t);

using nvs_handle_t = std::uint32_t;
enum nvs_open_mode_t { NVS_READONLY, NVS_READWRITE };
inline esp_err_t nvs_flash_init() { return ESP_OK; }
esp_err_t nvs_open(const char* space, nvs_open_mode_t mode, nvs_handle_t* handle);
esp_err_t nvs_get_blob(nvs_handle_t, const char* key, void* room, std::size_t* size);
esp_err_t nvs_set_blob(nvs_handle_t, const char* key, const void* bytes, std::size_t size);
esp_err_t nvs_commit(nvs_handle_t);
void nvs_close(nvs_handle_t);

struct bsp_display_config_t {
  int rotation;
};
using esp_codec_dev_handle_t = void*;
struct esp_codec_dev_sample_info_t {
  std::uint32_t bits_per_sample, channel, sample_rate;
};
inline esp_err_t bsp_power_init() { return ESP_OK; }
inline esp_err_t bsp_display_new(const bsp_display_config_t*, void**) { return ESP_OK; }
inline void* bsp_display_get_panel_io() { return nullptr; }
esp_err_t bsp_touch_new(int rotation, void** touch);
void* bsp_audio_codec_speaker_init();
int esp_codec_dev_open(void*, esp_codec_dev_sample_info_t* format);
inline int esp_codec_dev_set_out_vol(void*, int) { return ESP_CODEC_DEV_OK; }
inline int esp_codec_dev_write(void*, void*, int) { return ESP_CODEC_DEV_OK; }
// NOLINTEND

namespace stand_in {

struct Chip {
  using Blobs = std::map<std::string, std::string>;
  static constexpr std::int64_t refresh_ms = 17;

  Chip() { glass.reset(kohaku::panels::mosaico); }
  void pass_millisecond();
  void end_transfer();

  std::int64_t now_ms = 5000;
  std::string log;
  std::size_t free_ram = 512 * 1024;
  std::list<std::vector<std::byte>> blocks;
  std::list<bool> semaphores;

  /// It notes a buffer that is touched before its transfer ends.
  kohaku::host::SimulatedPanel glass;
  std::vector<std::int64_t> transfer_starts;
  std::int64_t transfer_ends_at = -1;
  std::int64_t next_transfer_ms = 1;  ///< These two apply once.
  bool next_transfer_fails = false;
  std::function<void()> on_transfer_end;
  std::function<void()> on_tearing;

  std::vector<esp_lcd_touch_point_data_t> fingers;
  bool touch_fails = false;

  std::deque<std::byte> stream;
  std::size_t stream_size = 0;
  std::uint32_t codec_rate = 0;

  std::map<std::string, Blobs> flash;
  Blobs* open_space = nullptr;
  Blobs uncommitted;
  bool flash_fails = false;
};

Chip& chip();

}  // namespace stand_in
