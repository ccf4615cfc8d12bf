// The two DMA channels: one for the panel's pixels, and one for the sound's samples.
#pragma once

#include "registers.hpp"

namespace kohaku::rp2040::dma {

/// Each has the interrupt line of its own number.
enum class Channel : std::uint8_t { samples, pixels };

inline constexpr std::uintptr_t base = 0x50000000;

// For `start`.
inline constexpr std::uint32_t half_words = 1U << 2U;
inline constexpr std::uint32_t advancing = 1U << 4U;  ///< Else it reads one place again and again.
constexpr std::uint32_t paced_by(std::uint32_t request) { return request << 15U; }

[[gnu::always_inline]] constexpr std::uint32_t number(Channel channel) {
  return static_cast<std::uint32_t>(channel);
}

[[gnu::always_inline]] inline void start(Channel channel, const volatile void* from,
                                         std::uintptr_t to, std::uint32_t count,
                                         std::uint32_t options) {
  const std::uintptr_t registers = base + 0x40 * number(channel);
  const std::uint32_t chained_to_nothing = number(channel) << 11U;
  asm volatile("" ::: "memory");  // What it is to read must have been written.
  at(registers) = address_of(from);
  at(registers + 4) = static_cast<std::uint32_t>(to);
  at(registers + 8) = count;
  at(registers + 12) = options | chained_to_nothing | 1U;
}

inline bool is_busy(Channel channel) {
  return (at(base + 0x40 * number(channel) + 12) >> 24U & 1U) != 0;
}

inline void interrupt_when_done(Channel channel) {
  at(base + 0x404 + 0x10 * number(channel)) = 1U << number(channel);
}

[[gnu::always_inline]] inline void acknowledge(Channel channel) {
  at(base + 0x40C + 0x10 * number(channel)) = 1U << number(channel);
}

}  // namespace kohaku::rp2040::dma
