// What port.cpp needs from a board's SDK. Each is a line or two with the Pico SDK, Arduino or a
// HAL.
#pragma once

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/status.hpp>

namespace board {

enum class Pin : std::uint8_t { data_or_command, power_button, color_button, knob_a, knob_b };

std::uint32_t milliseconds();
void sleep_milliseconds(std::int64_t count);
bool read(Pin pin);
void write(Pin pin, bool high);
/// Returns when the last byte is out. False on a failure.
bool spi_write(kohaku::Bytes bytes);
void set_backlight(int percent);

}  // namespace board

/// The board calls these: the first once, the second for as long as it succeeds, and the third
/// from the interrupt of the knob's pins.
kohaku::Status start_game();
kohaku::Status run_frame();
void knob_moved();
