#include "clocks.hpp"

#include "interrupts.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uint32_t crystal_megahertz = 12;

constexpr std::uintptr_t clk_ref_ctrl = 0x40008030;
constexpr std::uintptr_t clk_sys_ctrl = 0x4000803C;
constexpr std::uintptr_t clk_peri_ctrl = 0x40008048;
constexpr std::uintptr_t divisor = 4;   // From a clock's control register.
constexpr std::uintptr_t selected = 8;  // Likewise. It has a bit for each source.

constexpr std::uintptr_t alarm0 = 0x40054010;
constexpr std::uintptr_t timer_intr = 0x40054034;
constexpr std::uintptr_t timer_inte = 0x40054038;

constexpr std::uintptr_t watchdog_ctrl = 0x40058000;
constexpr std::uintptr_t watchdog_tick = 0x4005802C;

void start_crystal() {
  constexpr std::uintptr_t ctrl = 0x40024000;
  constexpr std::uintptr_t status = ctrl + 4;
  constexpr std::uintptr_t startup = ctrl + 12;
  constexpr std::uint32_t range_1_to_15_megahertz = 0xAA0;
  constexpr std::uint32_t enabled = 0xFAB000;
  constexpr std::uint32_t stable = 1U << 31U;
  constexpr std::uint32_t settling_milliseconds = 64;  // Some boards' crystals are slow.
  at(startup) = crystal_megahertz * 1000 * settling_milliseconds / 256;
  at(ctrl) = enabled | range_1_to_15_megahertz;
  wait_for_bits(status, stable);
}

void start_pll() {
  constexpr std::uintptr_t cs = 0x40028000;
  constexpr std::uintptr_t pwr = cs + 4;
  constexpr std::uintptr_t fbdiv = cs + 8;
  constexpr std::uintptr_t prim = cs + 12;
  constexpr std::uint32_t oscillator_off = 0x21;
  constexpr std::uint32_t output_off = 0x08;
  constexpr std::uint32_t locked = 1U << 31U;
  constexpr std::uint32_t times = 125;
  constexpr std::uint32_t first_divisor = 6;
  constexpr std::uint32_t second_divisor = 2;
  static_assert(crystal_megahertz * 1'000'000 * times / first_divisor / second_divisor ==
                system_hertz);
  wake(Peripheral::pll_sys);
  at(cs) = 1;
  at(fbdiv) = times;
  clear_bits(pwr, oscillator_off);
  wait_for_bits(cs, locked);
  at(prim) = first_divisor << 16U | second_divisor << 12U;
  clear_bits(pwr, output_off);
}

void select_source(std::uintptr_t clock, std::uint32_t source) {
  constexpr std::uint32_t undivided = 1U << 8U;
  at(clock + divisor) = undivided;
  at(clock) = (at(clock) & ~3U) | source;
  wait_for_bits(clock + selected, 1U << source);
}

}  // namespace

void start_clocks() {
  constexpr std::uint32_t from_reference = 0;
  constexpr std::uint32_t from_pll = 1;
  constexpr std::uint32_t from_crystal = 2;
  constexpr std::uint32_t peripherals_from_system = 1U << 11U;
  constexpr std::uint32_t ticking = 1U << 9U;
  start_crystal();
  // The boot ROM may have left the system on the PLL, which is about to stop.
  select_source(clk_sys_ctrl, from_reference);
  select_source(clk_ref_ctrl, from_crystal);
  start_pll();
  at(clk_sys_ctrl) = 0;
  select_source(clk_sys_ctrl, from_pll);
  at(clk_peri_ctrl) = peripherals_from_system;

  at(watchdog_tick) = ticking | crystal_megahertz;
  for (const Peripheral shared :
       {Peripheral::timer, Peripheral::io_bank0, Peripheral::pads_bank0, Peripheral::dma}) {
    wake(shared);
  }
  at(timer_inte) = 1;
  enable(Interrupt::timer0);
}

void sleep_for(std::uint32_t duration_microseconds) {
  // The counter may be just about to tick.
  const std::uint32_t end = microseconds() + duration_microseconds + 1;
  at(alarm0) = end;
  sleep_until([&] { return static_cast<std::int32_t>(microseconds() - end) >= 0; });
}

std::uint64_t random_bits() {
  constexpr std::uintptr_t randombit = 0x4006001C;
  constexpr std::uint32_t time_to_drift = 10;
  std::uint64_t bits = 0;
  for (int count = 0; count < 64; ++count) {
    sleep_for(time_to_drift);
    bits = bits << 1U | (at(randombit) & 1U);
  }
  return bits;
}

void reboot() {
  constexpr std::uintptr_t psm_wdsel = 0x40010008;
  constexpr std::uint32_t all_but_the_oscillators = 0x1FFFC;
  constexpr std::uint32_t trigger = 1U << 31U;
  at(psm_wdsel) = all_but_the_oscillators;
  at(watchdog_ctrl) = trigger;
  for (;;) asm volatile("wfi");
}

}  // namespace kohaku::rp2040

KOHAKU_IN_RAM void on_alarm() { kohaku::rp2040::at(kohaku::rp2040::timer_intr) = 1; }
