// The system's clock, the timer and the watchdog.
#pragma once

#include "registers.hpp"

namespace kohaku::rp2040 {

/// Runs the processor and the peripherals at `system_hertz`, from the 12 MHz crystal.
void start_clocks();

[[gnu::always_inline]] inline std::uint32_t microseconds() {
  constexpr std::uintptr_t timerawl = 0x40054028;
  return at(timerawl);
}

void sleep_for(std::uint32_t duration_microseconds);

/// From the ring oscillator's jitter.
[[nodiscard]] std::uint64_t random_bits();

[[noreturn]] void reboot();

}  // namespace kohaku::rp2040
