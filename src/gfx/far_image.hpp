// An image, upright or turned, that reaches far beyond the canvas or is much enlarged.
#pragma once

#include <array>
#include <kohaku/gfx/detail/far.hpp>
#include <kohaku/gfx/surface.hpp>

namespace kohaku::detail {

/// Where an image starts and ends along one of its two directions.
struct Side {
  Far low;
  Far high;
  bool flipped;

  [[nodiscard]] Side mirrored() const { return {-high, -low, !flipped}; }
};

/// An image's box: first across, then down.
struct Frame {
  std::array<Side, 2> sides;
  bool diagonal;

  [[nodiscard]] static Frame between(FarPoint low, FarPoint high, Flips flips) {
    return {{{{low.x, high.x, flips.x}, {low.y, high.y, flips.y}}}, flips.diagonal};
  }
};

class FarImage {
 public:
  /// The frame is in pixels from the canvas's corner, along `across` and a quarter turn from it.
  [[gnu::cold]] FarImage(const Texture& texture, const Frame& frame, Vec2 across);

  void paint(const Surface& surface) const;
  bool operator==(const FarImage&) const = default;

 private:
  /// How far each pixel's centre is from the texture's first column, or its first row.
  struct Distance {
    Far origin;
    Far length;
    std::int32_t per_x;
    std::int32_t per_y;

    [[nodiscard]] int texel_at(int x, int y, int texels) const;
    bool operator==(const Distance&) const = default;
  };

  Texture texture_;
  std::array<Distance, 2> distances_;
};

}  // namespace kohaku::detail
