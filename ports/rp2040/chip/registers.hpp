// How the RP2040's registers are reached. Their addresses and names are those of its datasheet, and
// each stands in the driver that uses it.
#pragma once

#include <cstdint>
#include <kohaku/board/spec.hpp>

/// For code that must run while the flash cannot be read, or that must not wait for it.
#define KOHAKU_IN_RAM [[gnu::section(".in_ram"), gnu::noinline]]

namespace kohaku::rp2040 {

inline constexpr std::uint32_t system_hertz = 125'000'000;

[[gnu::always_inline]] inline volatile std::uint32_t& at(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

// Most peripherals appear again at these offsets, where a write changes only the bits that it
// names.
inline void set_bits(std::uintptr_t address, std::uint32_t bits) { at(address + 0x2000) = bits; }
inline void clear_bits(std::uintptr_t address, std::uint32_t bits) { at(address + 0x3000) = bits; }

inline void wait_for_bits(std::uintptr_t address, std::uint32_t bits) {
  while ((at(address) & bits) != bits) {
  }
}

[[gnu::always_inline]] inline std::uint32_t address_of(const volatile void* pointer) {
  return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(pointer));
}

/// By their bits in the reset controller. A second unit has the next bit.
enum class Peripheral : std::uint8_t {
  dma = 2,
  i2c0 = 3,
  io_bank0 = 5,
  pads_bank0 = 8,
  pll_sys = 12,
  pwm = 14,
  spi0 = 16,
  timer = 21,
  uart0 = 22,
};

/// Resets the peripheral, and returns once it is ready.
inline void wake(Peripheral peripheral, unsigned unit = 0) {
  constexpr std::uintptr_t reset = 0x4000C000;
  constexpr std::uintptr_t reset_done = reset + 8;
  const std::uint32_t mask = 1U << (static_cast<unsigned>(peripheral) + unit);
  set_bits(reset, mask);
  clear_bits(reset, mask);
  wait_for_bits(reset_done, mask);
}

}  // namespace kohaku::rp2040
