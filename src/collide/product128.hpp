// Exact products of two 64-bit numbers, for comparing. Boards have no `__int128`.
#pragma once

#include <compare>
#include <cstdint>

namespace kohaku::detail {

struct Product128 {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// Of the two magnitudes.
  static Product128 of(std::int64_t x, std::int64_t y) {
    const auto magnitude = [](std::int64_t value) {
      return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
    };
    constexpr std::uint64_t half = 0xFFFFFFFF;
    const std::uint64_t a = magnitude(x);
    const std::uint64_t b = magnitude(y);
    const std::uint64_t first = (a >> 32U) * (b & half);
    const std::uint64_t second = (a & half) * (b >> 32U);
    return Product128{(a >> 32U) * (b >> 32U), (a & half) * (b & half)} +
           Product128{first >> 32U, first << 32U} + Product128{second >> 32U, second << 32U};
  }

  friend Product128 operator+(Product128 a, Product128 b) {
    const std::uint64_t sum = a.low + b.low;
    return {a.high + b.high + (sum < a.low ? 1 : 0), sum};
  }
  friend auto operator<=>(Product128, Product128) = default;
};

}  // namespace kohaku::detail
