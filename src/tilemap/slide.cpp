// A box moves along one axis at a time, and only what it overlaps across that axis can stop it. All
// sums are exact, so a box that rests on a floor overlaps none of it, and no seam can catch it.
#include <algorithm>
#include <array>
#include <kohaku/tilemap/tilemap.hpp>

#include "solids.hpp"

namespace kohaku {

using namespace detail;

namespace {

Area area_of(const Box& box) {
  // A box without width would slip between two tiles.
  const auto extent = [](Fixed low, Fixed high) {
    return Extent{low.raw(), std::max<Coordinate>(high.raw(), Coordinate{low.raw()} + 1)};
  };
  return {extent(box.min.x, box.max.x), extent(box.min.y, box.max.y)};
}

Coordinate size_of(Coordinate value) { return value < 0 ? -value : value; }

/// For a positive divisor.
Coordinate rounded_down(Coordinate value, Coordinate divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/// How far a box can go, and the slant that it then meets, if it meets one.
struct Stop {
  Coordinate distance;
  const Slant* slant = nullptr;
};

/// Shortens `stop` if the box would enter the solid before it. `direction` is 1 or -1.
void stop_at(const Solid& solid, const Area& box, std::size_t axis, int direction, Stop& stop) {
  if (!solid.area[1 - axis].overlaps(box[1 - axis])) return;
  const Coordinate ahead = solid.area[axis].low - box[axis].high;
  const Coordinate behind = box[axis].low - solid.area[axis].high;
  Stop entry{direction > 0 ? ahead : behind};
  Coordinate exit = direction > 0 ? -behind : -ahead;
  for (const Slant& slant : solid.slants) {
    const Coordinate closing = Coordinate{slant.normal[axis]} * -direction;
    const Coordinate crossing = rounded_down(solid.gap(slant, box), size_of(closing));
    if (closing < 0) exit = std::min(exit, -crossing);
    if (closing > 0 && crossing >= entry.distance) entry = {crossing, &slant};
  }
  // A box that is inside the solid, or past it, is free to go.
  if (entry.distance < 0 || entry.distance >= exit) return;
  const bool is_as_near = entry.distance == stop.distance && entry.slant != nullptr;
  if (entry.distance < stop.distance || is_as_near) stop = entry;
}

/// Moves the box straight, as far as it can go. The distance has the sign of `wanted`.
Stop advance(const MapHeader& map, Area& box, std::size_t axis, Coordinate wanted) {
  const int direction = wanted > 0 ? 1 : -1;
  const Extent from = box[axis];
  Area swept = box;
  swept[axis] =
      wanted > 0 ? Extent{from.high, from.high + wanted} : Extent{from.low + wanted, from.low};
  Stop stop{size_of(wanted)};
  each_solid(map, swept, [&](const Solid& solid) { stop_at(solid, box, axis, direction, stop); });
  stop.distance *= direction;
  box[axis] = {from.low + stop.distance, from.high + stop.distance};
  return stop;
}

/// A slope of up to 45 degrees is a floor: a box walks up it, and rests on it. A steeper one is a
/// wall, which a box slides down.
bool leads_aside(const Slant* slant, std::size_t axis) {
  return slant != nullptr &&
         (size_of(slant->normal[0]) <= size_of(slant->normal[1])) == (axis == 0);
}

/// As `advance`, but follows the slants that lead aside. False if something stopped the box.
bool follow(const MapHeader& map, Area& box, std::size_t axis, Coordinate wanted) {
  constexpr int most_bends = 4;
  const std::size_t across = 1 - axis;
  Stop stop = advance(map, box, axis, wanted);
  wanted -= stop.distance;
  for (int bend = 0; bend < most_bends && wanted != 0 && leads_aside(stop.slant, axis); ++bend) {
    // The box steps clear of the slant, goes on, and comes back to it.
    const std::array<std::int32_t, 2>& normal = stop.slant->normal;
    const Coordinate back = rounded_down(-size_of(wanted * normal[axis]), size_of(normal[across]));
    Area tried = box;
    const Coordinate aside =
        advance(map, tried, across, normal[across] > 0 ? -back : back).distance;
    stop = advance(map, tried, axis, wanted);
    if (stop.distance == 0) break;
    static_cast<void>(advance(map, tried, across, -aside));
    box = tried;
    wanted -= stop.distance;
  }
  return wanted == 0;
}

}  // namespace

bool Tilemap::is_blocked(const Box& box) const {
  const Area area = area_of(box);
  bool blocked = false;
  each_solid(*header_, area,
             [&](const Solid& solid) { blocked = blocked || solid.overlaps(area); });
  return blocked;
}

Slide Tilemap::slide(const Box& box, Vec2 motion) const {
  // A long move is made in strides of half a tile, so that it stays near the straight line.
  const int stride = std::max(std::min(header_->tile_width, header_->tile_height) / 2, 1);
  const int longest =
      std::max({motion.x.ceil(), -motion.x.floor(), motion.y.ceil(), -motion.y.floor()});

  std::array<std::int32_t, 2> left{motion.x.raw(), motion.y.raw()};
  std::array<int, 2> normal{};
  Area area = area_of(box);
  for (int strides = longest / stride + 1; strides > 0; --strides) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const std::int32_t wanted = normal[axis] == 0 ? left[axis] / strides : 0;
      if (wanted == 0) continue;
      left[axis] -= wanted;
      if (!follow(*header_, area, axis, wanted)) normal[axis] = wanted > 0 ? -1 : 1;
    }
  }
  const auto moved = [](Coordinate to, Fixed from) {
    return Fixed::from_raw(
        static_cast<std::int32_t>(std::clamp<Coordinate>(to - from.raw(), INT32_MIN, INT32_MAX)));
  };
  return {{moved(area[0].low, box.min.x), moved(area[1].low, box.min.y)}, {normal[0], normal[1]}};
}

}  // namespace kohaku
