#include <kohaku/esp/lcd_panel.hpp>
#include <utility>

#include "check.hpp"
#include "esp_attr.h"
#include "freertos/task.h"

namespace kohaku::esp {
namespace {

constexpr TickType_t longest_transfer = pdMS_TO_TICKS(200);
constexpr TickType_t longest_drain = pdMS_TO_TICKS(1000);
constexpr std::uint32_t drain_stack_bytes = 3072;
constexpr UBaseType_t drain_priority = 5;
/// Two refreshes. If the signal stays away, frames go out without it.
constexpr TickType_t longest_refresh = pdMS_TO_TICKS(40);

IRAM_ATTR bool on_transfer_end(esp_lcd_panel_io_handle_t /*io*/,
                               esp_lcd_panel_io_event_data_t* /*event*/, void* semaphore) {
  BaseType_t woken = pdFALSE;
  xSemaphoreGiveFromISR(static_cast<SemaphoreHandle_t>(semaphore), &woken);
  // The SPI interface ignores the result, and the task would sleep on until the next tick.
  if (woken == pdTRUE) portYIELD_FROM_ISR();
  return false;
}

IRAM_ATTR void on_tearing(void* semaphore) { on_transfer_end(nullptr, nullptr, semaphore); }

}  // namespace

Status LcdPanel::open(const Lcd& lcd) {
  lcd_ = lcd;
  transfer_ended_ = xSemaphoreCreateBinary();
  drained_ = xSemaphoreCreateBinary();
  if (transfer_ended_ == nullptr || drained_ == nullptr) {
    return check(ESP_ERR_NO_MEM, "make a semaphore");
  }
  const esp_lcd_panel_io_callbacks_t callbacks{.on_color_trans_done = on_transfer_end};
  const Status status =
      check(esp_lcd_panel_io_register_event_callbacks(lcd.io, &callbacks, transfer_ended_),
            "listen to the panel's transfers");
  return status && lcd.tearing_pin != GPIO_NUM_NC ? listen_for_tearing() : status;
}

Status LcdPanel::listen_for_tearing() {
  tearing_ = xSemaphoreCreateBinary();
  gpio_config_t pin{};
  pin.pin_bit_mask = std::uint64_t{1} << static_cast<unsigned>(lcd_.tearing_pin);
  pin.mode = GPIO_MODE_INPUT;
  pin.intr_type = GPIO_INTR_POSEDGE;
  esp_err_t result = tearing_ == nullptr ? ESP_ERR_NO_MEM : gpio_config(&pin);
  if (result == ESP_OK) result = gpio_install_isr_service(0);
  if (result == ESP_ERR_INVALID_STATE) result = ESP_OK;  // Another driver has installed it.
  if (result == ESP_OK) result = gpio_isr_handler_add(lcd_.tearing_pin, on_tearing, tearing_);
  return check(result, "listen to the tearing signal");
}

void LcdPanel::wait_for_tearing() {
  xSemaphoreTake(tearing_, 0);  // An earlier signal says nothing of where the scan is now.
  xSemaphoreTake(tearing_, longest_refresh);
}

bool LcdPanel::become_ready() {
  if (needs_draining_ && !drain(0)) return false;
  if (!std::exchange(frame_begun_, true) && tearing_ != nullptr) wait_for_tearing();
  return true;
}

bool LcdPanel::command(std::uint8_t code, Bytes data) {
  return become_ready() &&
         esp_lcd_panel_io_tx_param(lcd_.io, code, data.data(), data.size()) == ESP_OK;
}

bool LcdPanel::scroll(const Scroll& wanted) {
  if (!lcd_.controller) return Panel::scroll(wanted);
  return scroll_.set(*lcd_.controller, wanted,
                     [this](std::uint8_t code, Bytes data) { return command(code, data); });
}

bool LcdPanel::send(const Rect& window, Bytes pixels) {
  const auto send_command = [this](std::uint8_t code, Bytes data) { return command(code, data); };
  if (!become_ready() || (lcd_.controller && !scroll_.catch_up(*lcd_.controller, send_command)))
    return false;
  in_flight_ = esp_lcd_panel_draw_bitmap(lcd_.panel, window.x, window.y, window.right(),
                                         window.bottom(), pixels.data()) == ESP_OK;
  if (!in_flight_) take_back_buffer();  // A part of it may have been queued.
  return in_flight_;
}

bool LcdPanel::wait() {
  if (!std::exchange(in_flight_, false)) return true;
  if (xSemaphoreTake(transfer_ended_, longest_transfer) == pdTRUE) return true;
  take_back_buffer();
  return false;
}

void LcdPanel::take_back_buffer() {
  needs_draining_ = true;
  if (drain(longest_drain)) return;
  log(Status(Error::device_failed, "the panel's driver hangs; nothing is drawn until it recovers"));
}

// Sending no command returns once the driver's queue is empty. Like every call that sends, it has
// no time limit, so a task of its own makes it, and nothing else is sent meanwhile.
bool LcdPanel::drain(TickType_t patience) {
  const TaskFunction_t task = [](void* self) {
    const LcdPanel& panel = *static_cast<LcdPanel*>(self);
    esp_lcd_panel_io_tx_param(panel.lcd_.io, -1, nullptr, 0);
    xSemaphoreGive(panel.drained_);
    vTaskDelete(nullptr);
  };
  draining_ = draining_ || xTaskCreate(task, "drain", drain_stack_bytes, this, drain_priority,
                                       nullptr) == pdPASS;
  if (!draining_ || xSemaphoreTake(drained_, patience) != pdTRUE) return false;
  xSemaphoreTake(transfer_ended_, 0);  // A late interrupt must not pass for the next transfer's.
  draining_ = needs_draining_ = false;
  return true;
}

}  // namespace kohaku::esp
