#include "stand_in.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/support.hpp"

using stand_in::chip;

stand_in::Chip& stand_in::chip() {
  static Chip one;
  return one;
}

void stand_in::Chip::pass_millisecond() {
  if (++now_ms == transfer_ends_at) end_transfer();
  if (now_ms % refresh_ms == 0 && on_tearing) on_tearing();
}

void stand_in::Chip::end_transfer() {
  if (std::exchange(transfer_ends_at, -1) < 0) return;
  glass.wait();
  on_transfer_end();
}

// NOLINTBEGIN(readability-*)
std::int64_t esp_timer_get_time() { return chip().now_ms * 1000; }

void* heap_caps_malloc(std::size_t size, unsigned capabilities) {
  EXPECT_NE(capabilities & MALLOC_CAP_DMA, 0U);
  return size > chip().free_ram ? nullptr : chip().blocks.emplace_back(size).data();
}

void vTaskDelay(TickType_t ticks) {
  EXPECT_GT(ticks, 0U) << "the idle task would starve";
  while (ticks-- > 0) chip().pass_millisecond();
}

BaseType_t xTaskCreate(TaskFunction_t, const char*, std::uint32_t, void*, UBaseType_t, void*) {
  return pdPASS;  // A test takes the task's turns itself.
}

SemaphoreHandle_t xSemaphoreCreateBinary() { return &chip().semaphores.emplace_back(false); }

BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks) {
  while (!*semaphore && ticks-- > 0) chip().pass_millisecond();
  return std::exchange(*semaphore, false) ? pdTRUE : pdFALSE;
}

StreamBufferHandle_t xStreamBufferCreate(std::size_t size, std::size_t) {
  chip().stream_size = size;
  return &chip().stream;
}

std::size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream) {
  return chip().stream_size - stream->size();
}

std::size_t xStreamBufferSend(StreamBufferHandle_t stream, const void* bytes, std::size_t size,
                              TickType_t ticks) {
  EXPECT_EQ(ticks, 0U) << "the game would wait for the speaker";
  size = std::min(size, xStreamBufferSpacesAvailable(stream));
  std::copy_n(static_cast<const std::byte*>(bytes), size, std::back_inserter(*stream));
  return size;
}

std::size_t xStreamBufferReceive(StreamBufferHandle_t stream, void* room, std::size_t size,
                                 TickType_t) {
  size = std::min(size, stream->size());
  std::copy_n(stream->begin(), size, static_cast<std::byte*>(room));
  stream->erase(stream->begin(), stream->begin() + size);
  return size;
}

esp_err_t gpio_isr_handler_add(gpio_num_t, void (*handler)(void*), void* argument) {
  chip().on_tearing = [=] { handler(argument); };
  return ESP_OK;
}

esp_err_t esp_lcd_panel_io_register_event_callbacks(void* io,
                                                    const esp_lcd_panel_io_callbacks_t* to,
                                                    void* context) {
  chip().on_transfer_end = [=, call = to->on_color_trans_done] { call(io, nullptr, context); };
  return ESP_OK;
}

esp_err_t esp_lcd_panel_io_tx_param(void*, int, const void*, std::size_t) {
  while (chip().transfer_ends_at >= 0) chip().pass_millisecond();
  return ESP_OK;
}

// A failing call has queued a part of the buffer, as the real one may have.
esp_err_t esp_lcd_panel_draw_bitmap(void* io, int left, int top, int right, int bottom,
                                    const void* pixels) {
  EXPECT_LT(chip().transfer_ends_at, 0) << "a transfer was taken for ended";
  esp_lcd_panel_io_tx_param(io, -1, nullptr, 0);
  const bool fails = std::exchange(chip().next_transfer_fails, false);
  const auto window = kohaku::Rect::between(left, top, right, fails ? top + 2 : bottom);
  chip().glass.send(window, {static_cast<const std::byte*>(pixels), 2U * window.area()});
  chip().transfer_starts.push_back(chip().now_ms);
  chip().transfer_ends_at = chip().now_ms + std::exchange(chip().next_transfer_ms, 1);
  return fails ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_lcd_touch_read_data(void*) { return chip().touch_fails ? ESP_FAIL : ESP_OK; }

esp_err_t esp_lcd_touch_get_data(void*, esp_lcd_touch_point_data_t* points, std::uint8_t* count,
                                 std::uint8_t most) {
  *count = static_cast<std::uint8_t>(std::min<std::size_t>(most, chip().fingers.size()));
  std::copy_n(chip().fingers.begin(), *count, points);
  return ESP_OK;
}

esp_err_t nvs_open(const char* space, nvs_open_mode_t mode, nvs_handle_t*) {
  EXPECT_LE(std::strlen(space), 15U);
  EXPECT_EQ(chip().open_space, nullptr) << "a handle was left open";
  if (chip().flash_fails) return ESP_FAIL;
  if (mode == NVS_READONLY && !chip().flash.contains(space)) return ESP_ERR_NVS_NOT_FOUND;
  chip().open_space = &chip().flash[space];
  chip().uncommitted = *chip().open_space;
  return ESP_OK;
}

esp_err_t nvs_get_blob(nvs_handle_t, const char* key, void* room, std::size_t* size) {
  if (!chip().uncommitted.contains(key)) return ESP_ERR_NVS_NOT_FOUND;
  const std::string& blob = chip().uncommitted[key];
  if (room != nullptr) blob.copy(static_cast<char*>(room), *size);
  *size = blob.size();
  return ESP_OK;
}

esp_err_t nvs_set_blob(nvs_handle_t, const char* key, const void* bytes, std::size_t size) {
  chip().uncommitted[key].assign(static_cast<const char*>(bytes), size);
  return ESP_OK;
}

esp_err_t nvs_commit(nvs_handle_t) {
  *chip().open_space = chip().uncommitted;
  return ESP_OK;
}

void nvs_close(nvs_handle_t) { chip().open_space = nullptr; }

esp_err_t bsp_touch_new(int, void** touch) {
  *touch = &chip();
  return ESP_OK;
}

void* bsp_audio_codec_speaker_init() { return &chip(); }

int esp_codec_dev_open(void*, esp_codec_dev_sample_info_t* format) {
  chip().codec_rate = format->sample_rate;
  return ESP_CODEC_DEV_OK;
}
// NOLINTEND(readability-*)
