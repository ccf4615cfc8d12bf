#include "boxes.hpp"

#include <algorithm>
#include <kohaku/tilemap/level.hpp>

namespace kohaku::detail {

Fixed fixed_of(Coordinate place) {
  return Fixed::from_raw(
      static_cast<std::int32_t>(std::clamp<Coordinate>(place, INT32_MIN, INT32_MAX)));
}

Area swept(Area box, Motion motion) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    (motion[axis] < 0 ? box[axis].low : box[axis].high) += motion[axis];
  }
  return box;
}

Area box_at(const World& world, Entity entity, Vec2 position, Vec2 size, Vec2 offset) {
  if (size == Vec2()) {
    if (const auto* object = world.get<MapObject>(entity)) size = object->size;
  }
  const auto extent = [&](Fixed Vec2::* axis) {
    const Coordinate length = std::max<Coordinate>((size.*axis).raw(), 1);
    const Coordinate low = Coordinate{(position.*axis).raw()} + (offset.*axis).raw() - length / 2;
    return Extent{low, low + length};
  };
  return {extent(&Vec2::x), extent(&Vec2::y)};
}

}  // namespace kohaku::detail
