#include "hardware.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "check.hpp"
#include "driver/gpio.h"
#include "esp_random.h"
#include "esp_rom_sys.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

namespace kohaku::esp::detail {
namespace {

constexpr std::int64_t tick_us = 1'000'000 / configTICK_RATE_HZ;
/// The watchdog wants the idle task to run every few seconds.
constexpr std::int64_t longest_without_rest_us = 500'000;
constexpr int longest_i2c_transfer_ms = 20;
/// For the last of the log and of the recording to leave the drivers' buffers.
constexpr std::uint32_t pause_before_restart_us = 50'000;

void configure(board::Pin pin, gpio_mode_t mode, gpio_pullup_t pull_up) {
  gpio_config_t config{};
  config.pin_bit_mask = std::uint64_t{1} << static_cast<unsigned>(pin);
  config.mode = mode;
  config.pull_up_en = pull_up;
  const esp_err_t result = gpio_config(&config);
  if (result == ESP_OK) return;
  log(Status(Error::device_failed, "cannot use pin ", pin, ": ", esp_err_to_name(result)));
}

}  // namespace

// The pins that are only inputs have no pull-up, and the driver complains if asked for one.
void Hardware::make_input(board::Pin pin) {
  configure(pin, GPIO_MODE_INPUT,
            GPIO_IS_VALID_OUTPUT_GPIO(pin) ? GPIO_PULLUP_ENABLE : GPIO_PULLUP_DISABLE);
}

void Hardware::make_output(board::Pin pin, bool high) {
  write_pin(pin, high);  // First, so that the pin never shows the other level.
  configure(pin, GPIO_MODE_OUTPUT, GPIO_PULLUP_DISABLE);
}

void Hardware::write_pin(board::Pin pin, bool high) {
  gpio_set_level(static_cast<gpio_num_t>(pin), high ? 1 : 0);
}

bool Hardware::read_pin(board::Pin pin) {
  return gpio_get_level(static_cast<gpio_num_t>(pin)) != 0;
}

std::uint32_t Hardware::microseconds() { return static_cast<std::uint32_t>(esp_timer_get_time()); }

// A delay ends at a tick, and so can be up to one tick shorter than was asked.
void Hardware::pause(std::uint32_t microseconds) {
  if (microseconds < tick_us) {
    esp_rom_delay_us(microseconds);
    return;
  }
  const std::int64_t end = esp_timer_get_time() + microseconds;
  for (std::int64_t left = microseconds; left > 0; left = end - esp_timer_get_time()) {
    vTaskDelay(static_cast<TickType_t>(std::max<std::int64_t>(left / tick_us, 1)));
  }
  rested_at_us_ = end;
}

void Hardware::frame_ended() {
  if (esp_timer_get_time() - rested_at_us_ > longest_without_rest_us) pause(tick_us);
}

bool Hardware::open_i2c(board::Pin sda, board::Pin scl, std::uint32_t hertz) {
  i2c_master_bus_config_t bus{};
  bus.i2c_port = I2C_NUM_0;
  bus.sda_io_num = static_cast<gpio_num_t>(sda);
  bus.scl_io_num = static_cast<gpio_num_t>(scl);
  bus.clk_source = I2C_CLK_SRC_DEFAULT;
  bus.flags.enable_internal_pullup = 1;
  i2c_hertz_ = hertz;
  return i2c_new_master_bus(&bus, &i2c_bus_) == ESP_OK;
}

bool Hardware::find_i2c_device(std::uint8_t address) {
  if (i2c_device_ != nullptr) return true;
  i2c_device_config_t device{};
  device.device_address = address;
  device.scl_speed_hz = i2c_hertz_;
  return i2c_master_bus_add_device(i2c_bus_, &device, &i2c_device_) == ESP_OK;
}

void Hardware::write_i2c(std::uint8_t address, Bytes bytes) {
  if (!find_i2c_device(address)) return;
  i2c_master_transmit(i2c_device_, reinterpret_cast<const std::uint8_t*>(bytes.data()),
                      bytes.size(), longest_i2c_transfer_ms);
}

void Hardware::request_i2c(std::uint8_t address, std::size_t count) {
  const bool came =
      count <= i2c_reply_.size() && find_i2c_device(address) &&
      i2c_master_receive(i2c_device_, i2c_reply_.data(), count, longest_i2c_transfer_ms) == ESP_OK;
  i2c_reply_size_ = came ? count : 0;
}

bool Hardware::take_i2c(std::span<std::byte> room) {
  if (std::exchange(i2c_reply_size_, 0) < room.size()) return false;
  std::memcpy(room.data(), i2c_reply_.data(), room.size());
  return true;
}

std::uint64_t Hardware::make_seed() { return std::uint64_t{esp_random()} << 32U | esp_random(); }

void Hardware::log(std::string_view line) { log_line(line); }

void Hardware::restart() {
  pause(pause_before_restart_us);
  esp_restart();
}

}  // namespace kohaku::esp::detail
