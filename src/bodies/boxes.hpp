// Where the boxes of entities are.
#pragma once

#include <kohaku/bodies/bodies.hpp>

#include "../tilemap/solids.hpp"

namespace kohaku::detail {

/// Along x, then along y.
using Motion = std::array<Coordinate, 2>;

[[nodiscard]] inline Motion motion_of(Vec2 v) { return {v.x.raw(), v.y.raw()}; }
/// It stops at the ends of the range.
[[nodiscard]] Fixed fixed_of(Coordinate place);

/// Whether they overlap or touch.
[[nodiscard]] inline bool meet(const Area& a, const Area& b) {
  return a[0].low <= b[0].high && b[0].low <= a[0].high && a[1].low <= b[1].high &&
         b[1].low <= a[1].high;
}

/// How far one box lies from the other.
[[nodiscard]] inline Motion between(const Area& from, const Area& to) {
  return {to[0].low - from[0].low, to[1].low - from[1].low};
}

[[nodiscard]] inline Solidity solidity_of(const Solid& solid) {
  return solid.one_way ? Solidity::one_way : Solidity::wall;
}

/// All that the box covers on a straight way.
[[nodiscard]] Area swept(Area box, Motion motion);

/// A size of (0, 0) is that of the entity's `MapObject`.
[[nodiscard]] Area box_at(const World& world, Entity entity, Vec2 position, Vec2 size, Vec2 offset);

/// For a component with a size and an offset.
template <class Shaped>
[[nodiscard]] Area box_of(const World& world, Entity entity, Vec2 position, const Shaped& shaped) {
  return box_at(world, entity, position, shaped.size, shaped.offset);
}

}  // namespace kohaku::detail
