// The system, FreeRTOS, esp_lcd, NVS and the Mosaico's package.
#include "stand_in.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/support.hpp"

using stand_in::chip;

namespace {

/// Thrown where a task other than the main one would wait.
struct Blocked {};

}  // namespace

stand_in::Chip& stand_in::chip() {
  static Chip one;
  return one;
}

void stand_in::Chip::pass_millisecond() {
  microseconds_into_tick = 0;
  if (++now_ms == transfer_ends_at) end_transfer();
  if (now_ms % refresh_ms == 0 && on_tearing) on_tearing();
  serial.queued -= std::min(serial.queued, serial.bytes_per_millisecond);
  if (speaker.on_alarm && speaker.rate > 0) {
    for (auto n = (now_ms - 1) * speaker.rate / 1000; n < now_ms * speaker.rate / 1000; ++n) {
      speaker.on_alarm();
    }
  }
  run_task("drain");
}

void stand_in::Chip::pass_microseconds(std::int64_t count) {
  for (count += microseconds_into_tick; count >= 1000; count -= 1000) pass_millisecond();
  microseconds_into_tick = count;
}

void stand_in::Chip::run_task(const std::string& name) {
  if (!running_task.empty() || !tasks.contains(name)) return;
  running_task = name;
  try {
    const std::function<void()> task = tasks[name];
    task();
    EXPECT_FALSE(tasks.contains(name)) << "a task returned without deleting itself";
  } catch (const Blocked&) {  // NOLINT(bugprone-empty-catch): it starts again at its next turn.
  }
  running_task.clear();
}

// The glass lies at the start of the controller's memory, and is not mirrored.
void stand_in::Chip::take_command(int command, std::span<const std::uint8_t> data) {
  const auto word = [&](std::size_t at) { return data[at] << 8 | data[at + 1]; };
  ASSERT_TRUE((command == 0x33 && data.size() == 6) || (command == 0x37 && data.size() == 2));
  if (command == 0x33) scroll_area = {word(0), word(2)};
  if (command == 0x37)
    glass.scroll({scroll_area.first, scroll_area.count, word(0) - scroll_area.first});
}

void stand_in::Chip::end_transfer() {
  if (std::exchange(transfer_ends_at, -1) < 0) return;
  glass.wait();
  if (transfer_interrupts) on_transfer_end();
}

// NOLINTBEGIN(readability-*)
void stand_in_log(const char* text, int size) { chip().log.append(text, size).append("\n"); }
std::int64_t esp_timer_get_time() { return chip().now_ms * 1000 + chip().microseconds_into_tick; }
void esp_rom_delay_us(std::uint32_t microseconds) { chip().pass_microseconds(microseconds); }
void esp_restart() { throw stand_in::Restart(); }
std::size_t heap_caps_get_largest_free_block(std::uint32_t) { return chip().free_ram; }

void* heap_caps_malloc(std::size_t size, std::uint32_t capabilities) {
  EXPECT_NE(capabilities & MALLOC_CAP_DMA, 0U);
  return size > chip().free_ram ? nullptr : chip().blocks.emplace_back(size).data();
}

void vTaskDelay(TickType_t ticks) {
  EXPECT_GT(ticks, 0U) << "the idle task would starve";
  chip().rested_ms += ticks;
  while (ticks-- > 0) chip().pass_millisecond();
}

BaseType_t xTaskCreate(TaskFunction_t function, const char* name, std::uint32_t, void* argument,
                       UBaseType_t, TaskHandle_t*) {
  chip().tasks[name] = [=] { function(argument); };
  return pdPASS;
}

void vTaskDelete(TaskHandle_t) { EXPECT_EQ(chip().tasks.erase(chip().running_task), 1U); }

SemaphoreHandle_t xSemaphoreCreateBinary() { return &chip().semaphores.emplace_back(); }
void xSemaphoreGive(SemaphoreHandle_t semaphore) { semaphore->given = true; }

BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks) {
  EXPECT_NE(ticks, portMAX_DELAY);
  while (!semaphore->given && ticks-- > 0) chip().pass_millisecond();
  return std::exchange(semaphore->given, false) ? pdTRUE : pdFALSE;
}

StreamBufferHandle_t xStreamBufferCreate(std::size_t size, std::size_t) {
  chip().stream_size = size;
  return stand_in::handle<StreamBufferHandle_t>();
}

std::size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t) {
  return chip().stream_size - chip().stream.size();
}

std::size_t xStreamBufferSend(StreamBufferHandle_t stream, const void* bytes, std::size_t size,
                              TickType_t ticks) {
  EXPECT_EQ(ticks, 0U) << "the game would wait for the speaker";
  size = std::min(size, xStreamBufferSpacesAvailable(stream));
  std::copy_n(static_cast<const std::byte*>(bytes), size, std::back_inserter(chip().stream));
  return size;
}

std::size_t xStreamBufferReceive(StreamBufferHandle_t, void* room, std::size_t size, TickType_t) {
  std::deque<std::byte>& stream = chip().stream;
  if (stream.empty() && !chip().running_task.empty()) throw Blocked();
  size = std::min(size, stream.size());
  std::copy_n(stream.begin(), size, static_cast<std::byte*>(room));
  stream.erase(stream.begin(), stream.begin() + size);
  return size;
}

esp_err_t gpio_isr_handler_add(gpio_num_t, void (*handler)(void*), void* argument) {
  chip().on_tearing = [=] { handler(argument); };
  return ESP_OK;
}

esp_err_t esp_lcd_panel_io_register_event_callbacks(esp_lcd_panel_io_handle_t io,
                                                    const esp_lcd_panel_io_callbacks_t* to,
                                                    void* context) {
  chip().on_transfer_end = [=, call = to->on_color_trans_done] { call(io, nullptr, context); };
  return ESP_OK;
}

// Like `draw_bitmap`, it waits for earlier transfers without a time limit.
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t, int command, const void* data,
                                    std::size_t size) {
  if (chip().transfer_ends_at < 0) {
    if (command >= 0) chip().take_command(command, {static_cast<const std::uint8_t*>(data), size});
    return ESP_OK;
  }
  if (!chip().running_task.empty()) throw Blocked();
  ADD_FAILURE() << "the game could wait here for ever";
  return ESP_FAIL;
}

// A failing call has queued a part of the buffer, as the real one may have. Only a buffer's last
// part brings an interrupt.
esp_err_t esp_lcd_panel_draw_bitmap(esp_lcd_panel_handle_t, int left, int top, int right,
                                    int bottom, const void* pixels) {
  esp_lcd_panel_io_tx_param(nullptr, -1, nullptr, 0);
  const bool fails = std::exchange(chip().next_transfer_fails, false);
  const auto window = kohaku::Rect::between(left, top, right, fails ? top + 2 : bottom);
  chip().glass.send(window, {static_cast<const std::byte*>(pixels), 2U * window.area()});
  chip().transfer_interrupts = !fails;
  chip().transfer_starts.push_back(chip().now_ms);
  chip().transfer_ends_at = chip().now_ms + std::exchange(chip().next_transfer_ms, 1);
  return fails ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_lcd_touch_read_data(esp_lcd_touch_handle_t) {
  return chip().touch_fails ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_lcd_touch_get_data(esp_lcd_touch_handle_t, esp_lcd_touch_point_data_t* points,
                                 std::uint8_t* count, std::uint8_t most) {
  *count = static_cast<std::uint8_t>(std::min<std::size_t>(most, chip().fingers.size()));
  for (std::uint8_t i = 0; i < *count; ++i) {
    points[i].x = static_cast<std::uint16_t>(chip().fingers[i].x);
    points[i].y = static_cast<std::uint16_t>(chip().fingers[i].y);
  }
  return ESP_OK;
}

esp_err_t nvs_flash_init() { return chip().nvs_state; }

esp_err_t nvs_flash_erase() {
  chip().flash.clear();
  return chip().nvs_state = ESP_OK;
}

esp_err_t nvs_open(const char* space, nvs_open_mode_t mode, nvs_handle_t*) {
  EXPECT_LE(std::strlen(space), 15U);
  EXPECT_EQ(chip().open_space, nullptr) << "a handle was left open";
  if (chip().flash_fails || chip().nvs_state != ESP_OK) return ESP_FAIL;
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
  if (chip().flash_is_full) return ESP_ERR_NVS_NOT_ENOUGH_SPACE;
  chip().uncommitted[key].assign(static_cast<const char*>(bytes), size);
  return ESP_OK;
}

esp_err_t nvs_commit(nvs_handle_t) {
  *chip().open_space = chip().uncommitted;
  return ESP_OK;
}

void nvs_close(nvs_handle_t) { chip().open_space = nullptr; }

esp_err_t bsp_power_init() { return chip().power_fails ? ESP_FAIL : ESP_OK; }

esp_err_t bsp_touch_new(bsp_display_rotation_t, esp_lcd_touch_handle_t* touch) {
  *touch = stand_in::handle<esp_lcd_touch_handle_t>();
  return ESP_OK;
}

void* bsp_audio_codec_speaker_init() { return &chip(); }

int esp_codec_dev_open(void*, esp_codec_dev_sample_info_t* format) {
  chip().speaker.rate = format->sample_rate;
  return format->bits_per_sample == 16 && format->channel == 2 ? ESP_CODEC_DEV_OK : ESP_FAIL;
}

int esp_codec_dev_write(void*, void* samples, int size) {
  for (int i = 0; i < size / 2; i += 2) {
    chip().speaker.played.push_back(static_cast<const std::int16_t*>(samples)[i]);
  }
  return ESP_CODEC_DEV_OK;
}
// NOLINTEND(readability-*)
