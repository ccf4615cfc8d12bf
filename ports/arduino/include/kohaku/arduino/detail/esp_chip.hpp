// The ESP32 family under arduino-esp32, which has ESP-IDF's drivers too.
#pragma once

#include <Arduino.h>
#include <Wire.h>
#include <driver/gpio.h>
#include <driver/spi_master.h>
#include <esp_heap_caps.h>
#include <esp_random.h>
#include <esp_system.h>

#include <algorithm>
#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/arduino/detail/esp_saves.hpp>
#include <kohaku/arduino/detail/esp_sound.hpp>

namespace kohaku::detail::ino {

class Chip final : public AnyChip {
 public:
  static void open(const board::Spec& /*spec*/) {}

  /// Static memory is scarce on an ESP32, and the panel's DMA must be able to read the block.
  static std::byte* allocate(std::size_t bytes) {
    return static_cast<std::byte*>(
        heap_caps_aligned_alloc(8, bytes, MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT));
  }

  static Stream& open_uart(const board::SerialWiring& wiring) {
    Serial1.begin(wiring.baud, SERIAL_8N1, static_cast<std::int8_t>(wiring.rx),
                  static_cast<std::int8_t>(wiring.tx));
    return Serial1;
  }

  board::SoundOutput* sound(const board::Sound& wiring) {
    return wiring.pin == board::no_pin ? nullptr : &sound_.emplace(wiring);
  }
  SaveStore* saves(std::string_view game) { return &saves_.emplace(game); }

  // The pins that are only inputs have no pull-up, and asking for one logs an error.
  void make_input(board::Pin pin) override {
    pinMode(number_of(pin), GPIO_IS_VALID_OUTPUT_GPIO(pin) ? INPUT_PULLUP : INPUT);
  }

  // Arduino's own SPI has no DMA on these chips.
  Status open_spi(const board::PanelWiring& wiring) override {
    spi_bus_config_t bus{};
    bus.sclk_io_num = wiring.sck;
    bus.mosi_io_num = wiring.mosi;
    bus.miso_io_num = bus.quadwp_io_num = bus.quadhd_io_num = -1;
    bus.data4_io_num = bus.data5_io_num = bus.data6_io_num = bus.data7_io_num = -1;
    bus.max_transfer_sz = longest_transfer;
    spi_device_interface_config_t device{};
    device.mode = wiring.controller.spi_mode;
    // The driver would take the nearest rate that it can make, even one above the panel's.
    constexpr std::uint32_t source = 80'000'000;
    device.clock_speed_hz = static_cast<int>(source / ((source - 1) / wiring.hertz + 1));
    device.spics_io_num = -1;
    device.flags = SPI_DEVICE_NO_DUMMY;  // Nothing is read, so the limit of 26 MHz need not hold.
    device.queue_size = 1;

    esp_err_t result = spi_bus_initialize(spi_unit, &bus, SPI_DMA_CH_AUTO);
    if (result == ESP_OK) result = spi_bus_add_device(spi_unit, &device, &panel_);
    if (result == ESP_OK) result = spi_device_acquire_bus(panel_, portMAX_DELAY);
    // The clock pin may take its resting level only with the first transfer. A panel without CS
    // would count that edge as a bit, so it must come before the panel's reset.
    const std::byte no_operation{};
    const bool needs_first_transfer = result == ESP_OK && wiring.cs == board::no_pin;
    if (needs_first_transfer && !(start_spi({&no_operation, 1}) && finish_spi())) result = ESP_FAIL;
    return status_of(result, "open the panel's SPI");
  }

  bool start_spi(Bytes bytes) override {
    for (; bytes.size() > longest_transfer; bytes = bytes.subspan(longest_transfer)) {
      if (!start_transfer(bytes.first(longest_transfer)) || !finish_spi()) return false;
    }
    return start_transfer(bytes);
  }

  bool finish_spi() override {
    if (!sending_) return true;
    sending_ = false;
    return spi_device_polling_end(panel_, portMAX_DELAY) == ESP_OK;
  }

  bool open_i2c(board::Pin sda, board::Pin scl, std::uint32_t hertz) override {
    return Wire.begin(int{sda}, int{scl}, hertz);
  }
  void write_i2c(std::uint8_t address, Bytes bytes) override {
    Wire.beginTransmission(address);
    Wire.write(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    Wire.endTransmission();
  }
  void request_i2c(std::uint8_t address, std::size_t count) override {
    Wire.requestFrom(address, count, true);
  }
  bool take_i2c(std::span<std::byte> room) override {
    if (Wire.available() < static_cast<int>(room.size())) return false;
    for (std::byte& value : room) value = static_cast<std::byte>(Wire.read());
    return true;
  }

  std::uint64_t make_seed() override { return esp_random(); }
  void restart() override {
    delay(50);  // A console on USB may still hold the end of a recording.
    esp_restart();
  }

 private:
  /// Where there are two, Arduino's `SPI` keeps the other, for a memory card.
#if CONFIG_IDF_TARGET_ESP32S3
  static constexpr spi_host_device_t spi_unit = SPI3_HOST;
#else
  static constexpr spi_host_device_t spi_unit = SPI2_HOST;
#endif
  /// The most that an ESP32-S3 or C3 sends at once.
  static constexpr std::size_t longest_transfer = 32 * 1024;

  /// Polling costs far less for each transfer than the driver's queue, and DMA still does the work.
  bool start_transfer(Bytes bytes) {
    transfer_ = {};
    transfer_.length = bytes.size() * 8;
    // The driver would copy a command to the heap if DMA could not read it where it is.
    if (bytes.size() <= sizeof transfer_.tx_data) {
      transfer_.flags = SPI_TRANS_USE_TXDATA;
      std::ranges::copy(bytes, reinterpret_cast<std::byte*>(transfer_.tx_data));
    } else {
      transfer_.tx_buffer = bytes.data();
    }
    sending_ = spi_device_polling_start(panel_, &transfer_, portMAX_DELAY) == ESP_OK;
    return sending_;
  }

  spi_device_handle_t panel_ = nullptr;
  spi_transaction_t transfer_{};
  bool sending_ = false;
  std::optional<EspSound> sound_;
  std::optional<EspSaves> saves_;
};

}  // namespace kohaku::detail::ino
