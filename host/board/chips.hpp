// What each chip's pins can do, so that a wrong number is refused on the desk.
#pragma once

#include <kohaku/board/spec.hpp>
#include <string>

namespace kohaku::bake {

enum class PinUse : std::uint8_t { input, output, sck, mosi, sda, scl, tx, rx, dac };

/// As in board files and in `board::Chip`, in its order.
inline constexpr std::array chip_names{"rp2040",   "rp2350",   "esp32",
                                       "esp32_s3", "esp32_c3", "esp32_s31"};

[[nodiscard]] inline std::string name_of(board::Chip chip) {
  return chip_names[static_cast<std::size_t>(chip)];
}

/// The Raspberry Pi chips. The others are Espressif's.
[[nodiscard]] constexpr bool is_rp(board::Chip chip) {
  return chip == board::Chip::rp2040 || chip == board::Chip::rp2350;
}

/// Why the pin cannot serve so; empty if it can.
[[nodiscard]] std::string fault_of_pin(board::Chip chip, board::Pin pin, PinUse use);

/// Which of the chip's SPI, I2C or UART units a pin belongs to. Any pin suits an ESP32's unit 0.
[[nodiscard]] int unit_of_pin(board::Chip chip, board::Pin pin, PinUse use);

}  // namespace kohaku::bake
