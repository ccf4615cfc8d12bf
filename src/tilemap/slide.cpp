// A box against the walls of a map.
#include <algorithm>
#include <array>
#include <kohaku/tilemap/tilemap.hpp>

#include "mover.hpp"

namespace kohaku {

using namespace detail;

bool Tilemap::is_blocked(const Box& box) const {
  const Area area = area_of(box);
  bool blocked = false;
  each_solid(*this, area, [&](const Convex& solid) { blocked = blocked || solid.overlaps(area); });
  return blocked;
}

Slide Tilemap::slide(const Box& box, Vec2 motion) const {
  const auto walls = [this](const Area& within, ConvexVisitor visit) {
    each_solid(*this, within, visit);
  };
  const Mover mover(walls);
  const int longest =
      std::max({motion.x.ceil(), -motion.x.floor(), motion.y.ceil(), -motion.y.floor()});

  std::array<std::int32_t, 2> left{motion.x.raw(), motion.y.raw()};
  std::array<int, 2> normal{};
  Area area = area_of(box);
  for (int strides = longest / stride_on(*this) + 1; strides > 0; --strides) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const std::int32_t wanted = normal[axis] == 0 ? left[axis] / strides : 0;
      if (wanted == 0) continue;
      left[axis] -= wanted;
      if (mover.follow(area, axis, wanted).distance != wanted) normal[axis] = wanted > 0 ? -1 : 1;
    }
  }
  const auto moved = [](Coordinate to, Fixed from) {
    return Fixed::from_raw(
        static_cast<std::int32_t>(std::clamp<Coordinate>(to - from.raw(), INT32_MIN, INT32_MAX)));
  };
  return {{moved(area[0].low, box.min.x), moved(area[1].low, box.min.y)}, {normal[0], normal[1]}};
}

}  // namespace kohaku
