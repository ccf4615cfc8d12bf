#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace kohaku::detail {

/// Of a word with one bit set. The small boards have no instruction for this.
[[gnu::always_inline]] inline int bit_number(std::uint32_t bit) {
#if defined(__ARM_ARCH_6M__) || (defined(__riscv) && !defined(__riscv_zbb))
  constexpr std::uint32_t de_bruijn = 0x077CB531;
  static constexpr auto numbers = [] {
    std::array<std::uint8_t, 32> table{};
    for (std::uint8_t number = 0; number < 32; ++number) table[de_bruijn << number >> 27U] = number;
    return table;
  }();
  return numbers[bit * de_bruijn >> 27U];
#else
  return std::countr_zero(bit);
#endif
}

}  // namespace kohaku::detail
