// Paints with a texture whose shape is too large for a `Mapping`. Over thousands of pixels the
// rounding of a mapping's slopes adds up, so here each short run finds its texels afresh.
#pragma once

#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/detail/far.hpp>
#include <kohaku/gfx/surface.hpp>

#include "polygon.hpp"

namespace kohaku::detail {

/// In place of a texel's coordinate: the pixel lies outside the shape, on that side.
inline constexpr int before_texture = INT32_MIN;
inline constexpr int after_texture = INT32_MIN / 2;

/// Whether a shape needs `paint_far_row`: if its bounds were held at `Subpixel::farthest`, or if a
/// `Mapping` could be over two pixels out by the time it has crossed them.
[[nodiscard, gnu::cold]] bool is_beyond_mapping(const Rect& bounds, Size texels);

[[nodiscard]] inline bool is_far(const Rect& bounds, Size texels) {
  // What is both held and in sight is larger than this.
  return (bounds.width > ordinary_side || bounds.height > ordinary_side) &&
         is_beyond_mapping(bounds, texels);
}

/// Paints the part of `span` that is on the surface. `texel_at(x)` gives a pixel's place in the
/// texture, in 16.16, and changes evenly along the span.
void paint_far_row(const Surface& surface, const Texture& texture, int y, Span span,
                   FunctionRef<Point(int)> texel_at);

}  // namespace kohaku::detail
