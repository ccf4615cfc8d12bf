#include "polygon.hpp"

#include <algorithm>

namespace kohaku::detail {
namespace {

[[gnu::noinline]] Edge long_edge_between(Subpixel from, Subpixel to, int row) {
  return edge_between<std::int64_t>(from, to, row);
}

/// Follows the polygon's sides down from its top corner, one way round.
template <bool Clockwise>
struct Chain {
  const Subpixel* corner;  ///< The lower end of the current side.
  int end;                 ///< The row at which that side ends.

  /// Moves `edge` down by `rows` to `row`, which lies above the lowest corner.
  [[gnu::always_inline]] void descend(std::span<const Subpixel> corners, Edge& edge, int rows,
                                      int row) {
    if (row < end) {
      edge.descend(rows);
      return;
    }
    const Subpixel* from = nullptr;
    do {
      from = corner;
      if constexpr (Clockwise) {
        corner = corner == &corners.back() ? &corners.front() : corner + 1;
      } else {
        corner = corner == &corners.front() ? &corners.back() : corner - 1;
      }
      end = Subpixel::pixel_from(corner->y);
    } while (end <= row);
    edge = Edge::between(*from, *corner, row);
  }
};

}  // namespace

Edge Edge::between(int from_x, int from_y, int to_x, int to_y, int row) {
  const Subpixel from{from_x, from_y};
  const Subpixel to{to_x, to_y};
  const int run = to.x - from.x;
  if (run <= -0x8000 || run >= 0x8000) return long_edge_between(from, to, row);
  return edge_between<std::int32_t>(from, to, row);
}

Rect pixel_bounds(std::span<const Subpixel> corners) {
  Subpixel low = corners.front();
  Subpixel high = low;
  for (const Subpixel corner : corners.subspan(1)) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  return Rect::between(Subpixel::pixel_from(low.x), Subpixel::pixel_from(low.y),
                       Subpixel::pixel_from(high.x), Subpixel::pixel_from(high.y));
}

void scan_polygon(std::span<const Subpixel> corners, const Rect& clip,
                  FunctionRef<void(const Trapezoid&)> paint) {
  const Subpixel* highest = corners.data();
  int lowest = highest->y;
  for (const Subpixel& corner : corners.subspan(1)) {
    if (corner.y < highest->y) highest = &corner;
    lowest = std::max(lowest, corner.y);
  }
  const int top = std::max(Subpixel::pixel_from(highest->y), clip.y);
  const int bottom = std::min(Subpixel::pixel_from(lowest), clip.bottom());
  Chain<false> left{highest, top};
  Chain<true> right{highest, top};
  Trapezoid part{top, top, {}, {}};
  while (part.bottom < bottom) {
    left.descend(corners, part.left, part.bottom - part.top, part.bottom);
    right.descend(corners, part.right, part.bottom - part.top, part.bottom);
    part.top = part.bottom;
    part.bottom = std::min(std::min(left.end, right.end), bottom);
    paint(part);
  }
}

}  // namespace kohaku::detail
