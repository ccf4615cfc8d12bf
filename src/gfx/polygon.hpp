// Finds the pixels of a convex polygon: those whose centres are inside, or on a top or left edge.
// Polygons that share an edge neither overlap nor leave a gap, and the clip changes no pixel.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/subpixel.hpp>
#include <kohaku/math/rect.hpp>
#include <span>
#include <utility>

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

  /// The side from `from` down to `to`, at a row that it crosses.
  [[nodiscard]] static Edge between(Subpixel from, Subpixel to, int row);
  [[nodiscard]] static Edge upright(int pixel) {
    return {static_cast<std::uint32_t>(pixel) << 16U, 0};
  }
  [[nodiscard, gnu::always_inline]] int pixel() const { return static_cast<std::int32_t>(x) >> 16; }
  void descend(int rows) { x += step * static_cast<std::uint32_t>(rows); }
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

  void move_left(int pixels) {
    left.x -= static_cast<std::uint32_t>(pixels) << 16U;
    right.x -= static_cast<std::uint32_t>(pixels) << 16U;
    columns = {columns.left - pixels, columns.right - pixels};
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

/// The same pixels for a triangle, with much less work.
template <class Paint>
[[gnu::always_inline]] inline void scan_triangle(Subpixel a, Subpixel b, Subpixel c,
                                                 const Rect& clip, Paint paint) {
  // Rotations keep them clockwise, and bring the highest to the front.
  if (b.y < a.y && b.y <= c.y) {
    a = std::exchange(b, std::exchange(c, a));
  } else if (c.y < a.y) {
    a = std::exchange(c, std::exchange(b, a));
  }
  const int top = std::max(Subpixel::pixel_from(a.y), clip.y);
  const int left_end = Subpixel::pixel_from(c.y);
  const int right_end = Subpixel::pixel_from(b.y);
  const int bottom = std::min(std::max(left_end, right_end), clip.bottom());
  if (top >= bottom) return;
  const int middle = std::min(std::min(left_end, right_end), bottom);
  Trapezoid part{top,
                 middle > top ? middle : bottom,
                 left_end > top ? Edge::between(a, c, top) : Edge::between(c, b, top),
                 right_end > top ? Edge::between(a, b, top) : Edge::between(b, c, top),
                 {clip.x, clip.right()}};
  paint(part);
  if (part.bottom == bottom) return;
  part.top = middle;
  part.bottom = bottom;
  if (left_end == middle) {
    part.left = Edge::between(c, b, middle);
    part.right.descend(middle - top);
  } else {
    part.left.descend(middle - top);
    part.right = Edge::between(b, c, middle);
  }
  paint(part);
}

}  // namespace kohaku::detail
