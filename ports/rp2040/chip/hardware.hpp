#pragma once

#include <kohaku/board/hardware.hpp>

#include "i2c.hpp"
#include "spi.hpp"
#include "uart.hpp"

namespace kohaku::rp2040 {

/// The chip's drivers, as the runner wants them.
class Hardware : public board::Hardware {
 public:
  void make_input(board::Pin pin) override;
  void make_output(board::Pin pin, bool high) override;
  void write_pin(board::Pin pin, bool high) override;
  [[nodiscard]] bool read_pin(board::Pin pin) override;
  [[nodiscard]] std::uint32_t changed_at(board::Pin pin) override;

  [[nodiscard]] std::uint32_t microseconds() override;
  void pause(std::uint32_t duration) override;

  Status open_spi(const board::PanelWiring& wiring) override;
  bool start_spi(Bytes bytes) override;
  bool finish_spi() override;

  bool open_i2c(board::Pin sda, board::Pin scl, std::uint32_t hertz) override;
  void write_i2c(std::uint8_t address, Bytes bytes) override { i2c_.write(address, bytes); }
  void request_i2c(std::uint8_t address, std::size_t count) override {
    i2c_.request(address, count);
  }
  bool take_i2c(std::span<std::byte> room) override { return i2c_.take(room); }

  [[nodiscard]] std::uint64_t make_seed() override;
  void log(std::string_view line) override;
  void restart() override;

  [[nodiscard]] Uart& uart() { return uart_; }

 protected:
  ~Hardware() = default;

 private:
  Spi spi_;
  I2c i2c_;
  Uart uart_;
  std::array<char, 256> logged_{};
};

}  // namespace kohaku::rp2040
