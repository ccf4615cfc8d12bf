// The commonest ellipse on a board: a small disc or ring with soft edges, on RGB565.
#pragma once

#include <kohaku/gfx/subpixel.hpp>
#include <kohaku/gfx/surface.hpp>

namespace kohaku::detail {

/// In subpixels.
struct SoftCircle {
  static constexpr int small_radius = 0x800;

  Subpixel center;
  int radius;  ///< Under `small_radius`.
  int ring;    ///< Its width; beyond the radius for a disc.
  Color color;
};

/// How much of a pixel is inside a small circle, from 0 to 256. `depth` is the square of the radius
/// less that of the pixel's distance from the centre.
[[nodiscard, gnu::always_inline]] inline int share_at_depth(int depth, int radius) {
  // Most of a ring's pixels are clear of one of its two edges, and a Cortex-M0+ divides slowly.
  if (depth >= 16 * radius) return 256;
  return depth <= -16 * radius ? 0 : 128 + depth * 8 / radius;
}

/// Gives the pixels that any other ellipse's painter would, but takes no roots.
void paint_soft_circle(const Surface& surface, const SoftCircle& circle);

}  // namespace kohaku::detail
