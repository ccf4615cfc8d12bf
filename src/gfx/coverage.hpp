#pragma once

#include <algorithm>
#include <kohaku/gfx/surface.hpp>

#include "pixel.hpp"

namespace kohaku::detail {

/// Blends `color` into a part of a row, weighted by `coverage(x)`, from 0 to 256. For soft edges,
/// which are too short for a kernel.
template <class Coverage>
void paint_coverage(const Surface& surface, int y, int left, int right, Color color,
                    Coverage coverage) {
  const Pixel32 rgb = color.with_alpha(0).argb();
  right = std::min(right, surface.area.right());
  for (int x = std::max(left, surface.area.x); x < right; ++x) {
    const Pixel32 argb = rgb | static_cast<Pixel32>(color.a * coverage(x)) >> 8U << 24U;
    if (surface.format == PixelFormat::rgb565) {
      blend(*surface.at<Pixel16>(x, y), argb);
    } else if (surface.format == PixelFormat::xrgb8888) {
      blend(*surface.at<Pixel32>(x, y), argb);
    } else {
      blend_keeping_alpha(*surface.at<Pixel32>(x, y), argb);
    }
  }
}

}  // namespace kohaku::detail
