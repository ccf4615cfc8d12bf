// No handler may divide: there is one divider, and nobody saves its state.
#pragma once

#include "registers.hpp"

// The vector table in start.cpp names these.
extern "C" {
void on_alarm();
void on_samples_played();
void on_pixels_sent();
void on_pin_change();
void on_uart();
}

namespace kohaku::rp2040 {

enum class Interrupt : std::uint8_t { timer0 = 0, dma0 = 11, dma1 = 12, pins = 13, uart0 = 20 };

inline void enable(Interrupt interrupt, unsigned unit = 0) {
  constexpr std::uintptr_t set_enable = 0xE000E100;
  at(set_enable) = 1U << (static_cast<unsigned>(interrupt) + unit);
}

/// Holds every interrupt back while it lives. They do not nest.
struct Undisturbed {
  Undisturbed() { asm volatile("cpsid i" ::: "memory"); }
  ~Undisturbed() { asm volatile("cpsie i" ::: "memory"); }
  Undisturbed(const Undisturbed&) = delete;
  Undisturbed& operator=(const Undisturbed&) = delete;
};

/// Stops the processor until `done`, which an interrupt must announce. One that is held back still
/// wakes it, so none can slip in between the test and the sleep.
template <class Condition>
void sleep_until(Condition done) {
  for (;;) {
    const Undisturbed undisturbed;
    if (done()) return;
    asm volatile("wfi" ::: "memory");
  }
}

}  // namespace kohaku::rp2040
