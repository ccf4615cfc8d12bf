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
  [[nodiscard, gnu::always_inline]] static Edge between(Subpixel from, Subpixel to, int row) {
    return between(from.x, from.y, to.x, to.y, row);
  }
  /// GCC would also copy structures to the stack on their way into registers.
  [[nodiscard]] static Edge between(int from_x, int from_y, int to_x, int to_y, int row);
  [[nodiscard]] static Edge upright(int pixel) {
    return {static_cast<std::uint32_t>(pixel) << 16U, 0};
  }
  [[nodiscard, gnu::always_inline]] int pixel() const { return static_cast<std::int32_t>(x) >> 16; }
  void descend(int rows) { x += step * static_cast<std::uint32_t>(rows); }
};

/// `Edge::between`, for a `Slope` that holds `(to.x - from.x) * 0x10000`.
template <class Slope>
[[nodiscard, gnu::always_inline]] inline Edge edge_between(Subpixel from, Subpixel to, int row) {
  const int first = Subpixel::pixel_from(from.y);
  const Slope slope = Slope{to.x - from.x} * 0x10000 / (to.y - from.y);
  const auto step = static_cast<std::uint32_t>(slope);
  // The way to the first row's centre is no longer than the side, so this product fits too.
  const Slope to_first =
      slope * (first * Subpixel::per_pixel + Subpixel::half - from.y) >> Subpixel::bits;
  // Offset so that dropping the fraction gives `pixel_from`.
  const std::uint32_t start =
      (static_cast<std::uint32_t>(from.x) << (16 - Subpixel::bits)) + 0x7FFF;
  return {
      start + static_cast<std::uint32_t>(to_first) + step * static_cast<std::uint32_t>(row - first),
      step};
}

/// The rows from `top` up to `bottom`, between two straight sides.
struct Trapezoid {
  int top;
  int bottom;
  Edge left;
  Edge right;

  [[nodiscard]] static Trapezoid of(const Rect& rect) {
    return {rect.y, rect.bottom(), Edge::upright(rect.x), Edge::upright(rect.right())};
  }

  [[nodiscard, gnu::always_inline]] Trapezoid moved_left(int pixels) const {
    const std::uint32_t shift = static_cast<std::uint32_t>(pixels) << 16U;
    return {top, bottom, {left.x - shift, left.step}, {right.x - shift, right.step}};
  }

  /// Takes the top row off, and returns its pixels within those columns.
  [[gnu::always_inline]] Span take_row(Span columns) {
    const Span row{left.pixel() > columns.left ? left.pixel() : columns.left,
                   right.pixel() < columns.right ? right.pixel() : columns.right};
    left.x += left.step;
    right.x += right.step;
    ++top;
    return row;
  }
};

/// One or more parts of a shape, none of no height, each starting where the one before ends.
struct Parts {
  Parts(const Trapezoid* start, int count) : first(start), end(start + count) {}
  explicit Parts(const Trapezoid& only) : Parts(&only, 1) {}

  const Trapezoid* first;
  const Trapezoid* end;
};

/// The pixels whose centres can lie inside.
[[nodiscard]] Rect pixel_bounds(std::span<const Subpixel> corners);

/// Calls `paint` with the polygon's parts in the clip's rows, from the top. Its corners go
/// clockwise.
void scan_polygon(std::span<const Subpixel> corners, const Rect& clip,
                  FunctionRef<void(const Trapezoid&)> paint);

/// The same pixels for a triangle under 2,048 pixels wide, with much less work and one call.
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
  constexpr auto side = edge_between<std::int32_t>;
  Edge left = left_end > top ? side(a, c, top) : side(c, b, top);
  Edge right = right_end > top ? side(a, b, top) : side(b, c, top);
  std::array<Trapezoid, 2> parts;  // NOLINT(*-member-init): only what is used is set
  // Field by field, or a Cortex-M0 would call `memcpy`.
  const auto rows = [&](int from, int to) {
    return Trapezoid{from, to, {left.x, left.step}, {right.x, right.step}};
  };
  const bool bends = middle > top && middle < bottom;
  parts[0] = rows(top, bends ? middle : bottom);
  if (bends) {
    if (left_end == middle) {
      left = side(c, b, middle);
      right.descend(middle - top);
    } else {
      left.descend(middle - top);
      right = side(b, c, middle);
    }
    parts[1] = rows(middle, bottom);
  }
  paint(Parts(parts.data(), bends ? 2 : 1));
}

}  // namespace kohaku::detail
