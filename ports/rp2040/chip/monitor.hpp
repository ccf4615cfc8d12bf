// Four of the watchdog's spare registers say how the game is going. `./dev emulate` watches them,
// and a debugger can read them on a real chip.
#pragma once

#include "registers.hpp"

namespace kohaku::rp2040::monitor {

inline constexpr std::uintptr_t scratch = 0x4005800C;

/// With the timer's reading at the game's time 0.
inline void clock_started(std::uint32_t counter) { at(scratch) = counter; }

/// The panel has the whole picture of that time on the game's clock.
inline void frame_ended(std::uint32_t steps, std::uint32_t time_microseconds) {
  at(scratch + 4) = steps;
  at(scratch + 8) = time_microseconds;
}

/// The panel shows why.
inline void failed() { at(scratch + 8) = UINT32_MAX; }

inline void logged(const char* line) {
  asm volatile("" ::: "memory");
  at(scratch + 12) = address_of(line);
}

}  // namespace kohaku::rp2040::monitor
