#pragma once

#include <kohaku/input/bindings.hpp>

namespace kohaku::detail {

/// The right and bottom edges are left out, so that areas side by side share no point.
inline bool in_area(const InputButton& area, Vec2 point) {
  const auto [left, top, right, bottom] = area.edges;
  return Rect::between(left, top, right, bottom).contains(Point{point.x.floor(), point.y.floor()});
}

}  // namespace kohaku::detail
