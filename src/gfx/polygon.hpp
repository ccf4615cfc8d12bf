// Finds the pixels of a convex polygon: those whose centres are inside, or on a top or left edge.
// Polygons that share an edge neither overlap nor leave a gap, and the clip changes no pixel.
#pragma once

#include <array>
#include <cstdint>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/subpixel.hpp>
#include <kohaku/math/rect.hpp>
#include <span>

namespace kohaku::detail {

/// A row is empty where `left >= right`.
struct Span {
  int left;
  int right;
};

/// Where a side crosses one row, in 16.16 pixels, and how far that moves to the next. The sums
/// wrap.
struct Edge {
  std::uint32_t x;
  std::uint32_t step;

  [[nodiscard]] static Edge upright(int pixel) {
    return {static_cast<std::uint32_t>(pixel) << 16U, 0};
  }
  [[nodiscard, gnu::always_inline]] int pixel() const { return static_cast<std::int32_t>(x) >> 16; }
};

/// The rows from `top` up to `bottom`, between two straight sides and within some columns.
struct Trapezoid {
  int top;
  int bottom;
  Edge left;
  Edge right;
  Span columns;

  [[nodiscard]] static Trapezoid of(const Rect& rect) {
    return {rect.y,
            rect.bottom(),
            Edge::upright(rect.x),
            Edge::upright(rect.right()),
            {rect.x, rect.right()}};
  }

  /// Takes the top row off, and returns its pixels.
  [[gnu::always_inline]] Span take_row() {
    const Span row{left.pixel() > columns.left ? left.pixel() : columns.left,
                   right.pixel() < columns.right ? right.pixel() : columns.right};
    left.x += left.step;
    right.x += right.step;
    ++top;
    return row;
  }
};

/// The pixels whose centres can lie inside.
[[nodiscard]] Rect pixel_bounds(std::span<const Subpixel> corners);

/// Calls `paint` with the polygon's parts, from the top. Its corners go clockwise.
void scan_polygon(std::span<const Subpixel> corners, const Rect& clip,
                  FunctionRef<void(const Trapezoid&)> paint);

/// `rise / run` in 16.16, for a positive `run`. It stays in 32 bits where it can.
[[nodiscard]] inline std::int64_t slope_of(int rise, int run) {
  if (rise > -0x8000 && rise < 0x8000) return rise * 0x10000 / run;
  return std::int64_t{rise} * 0x10000 / run;
}

}  // namespace kohaku::detail
