#pragma once

#include <bench.h>

enum clock_num_t { clk_sys, clk_peri };
#define CLOCKS_CLK_PERI_CTRL_AUXSRC_VALUE_CLK_SYS 0U

namespace bench {
/// As arduino-pico leaves them at its usual speed.
inline std::array<std::uint32_t, 2> clocks{200'000'000, 48'000'000};
}  // namespace bench

inline std::uint32_t clock_get_hz(clock_num_t clock) { return bench::clocks.at(clock); }
inline bool clock_configure(clock_num_t clock, std::uint32_t /*source*/, std::uint32_t /*aux*/,
                            std::uint32_t source_hertz, std::uint32_t hertz) {
  bench::expect(hertz == source_hertz, "the peripherals' clock has no divider");
  bench::clocks.at(clock) = hertz;
  return true;
}
