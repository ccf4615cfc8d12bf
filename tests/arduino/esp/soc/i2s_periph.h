#pragma once

#include <cstdint>

inline constexpr struct {
  std::uint8_t data_out_sig;
} i2s_periph_signal[] = {{163}, {189}};
