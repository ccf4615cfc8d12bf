// A place on the canvas, in 16ths of a pixel. Pixel (0, 0) has its centre at (8, 8).
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>

namespace kohaku {

struct Subpixel {
  static constexpr int bits = 4;
  static constexpr int per_pixel = 1 << bits;
  static constexpr int half = per_pixel / 2;
  /// Coordinates stay within 16,000 pixels of the origin, so that the rasteriser needs few wide
  /// sums.
  static constexpr int farthest = 16000 * per_pixel;

  int x = 0;
  int y = 0;

  /// The first pixel whose centre is at or after `coordinate`.
  [[nodiscard]] static constexpr int pixel_from(int coordinate) {
    return (coordinate + half - 1) >> bits;
  }

  friend constexpr bool operator==(Subpixel, Subpixel) = default;
};

}  // namespace kohaku
