// Runs the right kernel for a surface's format. The rectangle lies inside the surface, and is not
// empty.
#pragma once

#include <kohaku/gfx/surface.hpp>

#include "kernels.hpp"

namespace kohaku::detail {

template <class Pixel>
Block<Pixel> block_of(const Surface& surface, const Rect& rect) {
  return {surface.at<Pixel>(rect.x, rect.y), surface.stride, rect.width, rect.height};
}

void blend_block(const Surface& surface, const Rect& rect, Rows<Pixel32> argb);

}  // namespace kohaku::detail
