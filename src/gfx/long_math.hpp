// Arithmetic whose steps pass 64 bits, for shapes that reach far beyond the canvas. Boards have no
// 128-bit type.
#pragma once

#include <cstdint>

namespace kohaku::detail {

/// `a * b / divisor`, rounded towards zero. The divisor is positive, and the result must fit.
[[nodiscard]] std::int64_t multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor);

/// The square root of `a * b`, rounded down. Both are from 1 to 2^40.
[[nodiscard]] std::int64_t root_of_product(std::int64_t a, std::int64_t b);

/// A direction, with `one` for a length of 1.
struct FineDirection {
  static constexpr std::int64_t one = std::int64_t{1} << 60;

  /// Of a vector that is not (0, 0), with coordinates under 2^60.
  [[nodiscard]] static FineDirection of(std::int64_t x, std::int64_t y);

  /// How far the point lies in this direction.
  [[nodiscard]] std::int64_t dot(std::int64_t point_x, std::int64_t point_y) const {
    return multiply_divide(point_x, x, one) + multiply_divide(point_y, y, one);
  }

  std::int64_t x;
  std::int64_t y;
};

}  // namespace kohaku::detail
