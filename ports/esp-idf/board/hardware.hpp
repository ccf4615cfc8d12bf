// The pins, clock and buses of any ESP32, through ESP-IDF's drivers.
#pragma once

#include <kohaku/board/hardware.hpp>

#include "driver/i2c_master.h"
#include "spi_bus.hpp"

namespace kohaku::esp::detail {

class Hardware final : public board::Hardware {
 public:
  void make_input(board::Pin pin) override;
  void make_output(board::Pin pin, bool high) override;
  void write_pin(board::Pin pin, bool high) override;
  bool read_pin(board::Pin pin) override;

  std::uint32_t microseconds() override;
  void pause(std::uint32_t microseconds) override;
  void frame_ended() override;

  Status open_spi(const board::PanelWiring& wiring) override { return spi_.open(wiring); }
  bool start_spi(Bytes bytes) override { return spi_.start(bytes); }
  bool finish_spi() override { return spi_.finish(); }

  /// For one device, whose address is that of the first transfer. Transfers end before they return.
  bool open_i2c(board::Pin sda, board::Pin scl, std::uint32_t hertz) override;
  void write_i2c(std::uint8_t address, Bytes bytes) override;
  void request_i2c(std::uint8_t address, std::size_t count) override;
  bool take_i2c(std::span<std::byte> room) override;

  std::uint64_t make_seed() override;
  void log(std::string_view line) override;
  void restart() override;

 private:
  bool find_i2c_device(std::uint8_t address);

  SpiBus spi_;
  std::int64_t rested_at_us_ = 0;

  i2c_master_bus_handle_t i2c_bus_ = nullptr;
  i2c_master_dev_handle_t i2c_device_ = nullptr;
  std::uint32_t i2c_hertz_ = 0;
  std::array<std::uint8_t, 16> i2c_reply_{};
  std::size_t i2c_reply_size_ = 0;
};

}  // namespace kohaku::esp::detail
