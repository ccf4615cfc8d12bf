#pragma once

#include "registers.hpp"

namespace kohaku::rp2040 {

enum class PinFunction : std::uint8_t { spi = 1, uart = 2, i2c = 3, pwm = 4, software = 5 };

/// With its pull-up, and with sharp edges for a panel's SPI.
void connect(board::Pin pin, PinFunction function);

/// From then on, the time of each change is noted.
void make_input(board::Pin pin);
void make_output(board::Pin pin, bool high);
void write_pin(board::Pin pin, bool high);
[[nodiscard]] bool read_pin(board::Pin pin);
[[nodiscard]] std::uint32_t changed_at(board::Pin pin);

}  // namespace kohaku::rp2040
