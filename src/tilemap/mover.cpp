#include "mover.hpp"

namespace kohaku::detail {
namespace {

/// For a positive divisor.
Coordinate rounded_down(Coordinate value, Coordinate divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/// Whether a box that enters through that slant, or else straight, comes onto the solid's top.
bool is_from_above(const Slant* slant, std::size_t axis, int direction) {
  if (axis == 1) return direction > 0;
  return slant != nullptr && slant->normal[1] < 0 && is_gentle(*slant);
}

/// Shortens `stop` if the box would enter the solid before it. `direction` is 1 or -1.
void stop_at(const Convex& solid, const Area& box, std::size_t axis, int direction, Stop& stop) {
  if (!solid.area[1 - axis].overlaps(box[1 - axis])) return;
  const Coordinate ahead = solid.area[axis].low - box[axis].high;
  const Coordinate behind = box[axis].low - solid.area[axis].high;
  Stop entry{direction > 0 ? ahead : behind, nullptr, solid.owner};
  Coordinate exit = direction > 0 ? -behind : -ahead;
  for (const Slant& slant : solid.slants) {
    const Coordinate closing = Coordinate{slant.normal[axis]} * -direction;
    const Coordinate crossing = rounded_down(solid.gap(slant, box), size_of(closing));
    if (closing < 0) exit = std::min(exit, -crossing);
    if (closing > 0 && crossing >= entry.distance) entry = {crossing, &slant, solid.owner};
  }
  // A box that is inside the solid, or past it, is free to go.
  if (entry.distance < 0 || entry.distance >= exit) return;
  if (solid.solidity != Solidity::wall && !is_from_above(entry.slant, axis, direction)) return;
  const bool is_as_near = entry.distance == stop.distance && entry.slant != nullptr;
  if (entry.distance < stop.distance || is_as_near) stop = entry;
}

}  // namespace

Stop Mover::advance(Area& box, std::size_t axis, Coordinate wanted) const {
  const int direction = wanted > 0 ? 1 : -1;
  const Extent from = box[axis];
  Area swept = box;
  swept[axis] =
      wanted > 0 ? Extent{from.high, from.high + wanted} : Extent{from.low + wanted, from.low};
  Stop stop{size_of(wanted)};
  obstacles_(swept, [&](const Convex& solid) { stop_at(solid, box, axis, direction, stop); });
  stop.distance *= direction;
  box = shifted(box, axis, stop.distance);
  return stop;
}

bool Mover::leads_aside(const Slant* slant, std::size_t axis) const {
  if (slant == nullptr) return false;
  if (!rests_ && size_of(slant->normal[0]) == size_of(slant->normal[1])) return true;
  return is_gentle(*slant) == (axis == 0);
}

Stop Mover::follow(Area& box, std::size_t axis, Coordinate wanted) const {
  constexpr int most_bends = 4;
  const std::size_t across = 1 - axis;
  Stop stop = advance(box, axis, wanted);
  Coordinate left = wanted - stop.distance;
  for (int bend = 0; bend < most_bends && left != 0 && leads_aside(stop.slant, axis); ++bend) {
    // The box steps clear of the slant, goes on, and comes back to it.
    const std::array<std::int32_t, 2>& normal = stop.slant->normal;
    const Coordinate back = rounded_down(-size_of(left * normal[axis]), size_of(normal[across]));
    Area tried = box;
    const Coordinate aside = advance(tried, across, normal[across] > 0 ? -back : back).distance;
    stop = advance(tried, axis, left);
    if (stop.distance == 0) break;
    advance(tried, across, -aside);
    box = tried;
    left -= stop.distance;
  }
  stop.distance = wanted - left;
  return stop;
}

}  // namespace kohaku::detail
