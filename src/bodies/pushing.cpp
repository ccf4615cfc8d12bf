#include "pushing.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// A push or a ride is passed on through this many solid bodies. It bounds the stack, and the work.
constexpr int longest_chain = 4;

bool lets_through(const Thing& solid, const Body& body) {
  return solid.solidity != Solidity::wall && (body.dropping || body.climbing);
}

void carry(const Things& things, const Thing& solid, const Area& before, int chain) {
  const Motion motion = between(before, solid.box);
  if (solid.solid_layers == 0 || motion == Motion{} || chain > longest_chain) return;
  for (Thing& rider : things.all) {
    if (!rider.stands() || rider.body->floor.entity != solid.entity ||
        lets_through(solid, *rider.body))
      continue;
    const Area from = rider.box;
    const ThingMover mover(things, rider);
    if (motion[0] != 0) mover.follow(rider.box, 0, motion[0]);
    // It may have been pushed up already.
    const Coordinate to_top =
        std::clamp(solid.box[1].low - rider.box[1].high, std::min<Coordinate>(motion[1], 0),
                   std::max<Coordinate>(motion[1], 0));
    if (to_top != 0) mover.follow(rider.box, 1, to_top);
    carry(things, rider, from, chain + 1);
  }
}

bool pushes(const Thing& solid, const Thing& other, std::size_t axis, Coordinate wanted) {
  if (!solid.stops(other) || !other.box[1 - axis].overlaps(solid.box[1 - axis])) return false;
  return solid.solidity == Solidity::wall ||
         (axis == 1 && wanted < 0 && !lets_through(solid, *other.body));
}

bool shove(const Things& things, Thing& thing, std::size_t axis, Coordinate wanted, int chain);

/// How far a crate can rise before it meets what it cannot push.
Coordinate headroom(const Things& things, const Thing& crate, Coordinate wanted) {
  const auto is_fixed = [&](Entity owner) {
    return !owner || std::ranges::none_of(things.all, [&](const Thing& other) {
      return other.entity == owner && other.body != nullptr;
    });
  };
  const auto fixed_things = [&](const Area& area, ConvexVisitor visit) {
    things.each_met(crate, area, [&](const Convex& piece) {
      if (is_fixed(piece.owner)) visit(piece);
    });
  };
  Area box = crate.box;
  return Mover(fixed_things).advance(box, 1, wanted).distance;
}

void clear_way(const Things& things, const Thing& solid, std::size_t axis, Coordinate wanted,
               int chain) {
  if (solid.body != nullptr && axis == 1 && wanted < 0) wanted = headroom(things, solid, wanted);
  // Crates go first, so that a rider whom they carry is not pushed as well.
  for (const bool crates : {true, false}) {
    for (Thing& other : things.all) {
      if ((other.solid_layers != 0) != crates || !pushes(solid, other, axis, wanted)) continue;
      const Coordinate gap = wanted > 0 ? other.box[axis].low - solid.box[axis].high
                                        : solid.box[axis].low - other.box[axis].high;
      if (gap < 0 || gap >= size_of(wanted)) continue;
      const bool gave_way =
          shove(things, other, axis, wanted > 0 ? wanted - gap : wanted + gap, chain + 1);
      if (!gave_way && solid.solidity == Solidity::wall) other.body->crushed = true;
    }
  }
}

/// Clears the way as far as it can, and then goes as far as the way is clear. So nothing comes to
/// overlap, whatever became of the pushes. False if the thing fell short.
bool shove(const Things& things, Thing& thing, std::size_t axis, Coordinate wanted, int chain) {
  if (thing.solid_layers != 0 && chain <= longest_chain)
    clear_way(things, thing, axis, wanted, chain);
  const Area before = thing.box;
  const Stop stop = ThingMover(things, thing).follow(thing.box, axis, wanted);
  carry(things, thing, before, chain);
  return stop.distance == wanted;
}

}  // namespace

void move_solid(const Things& things, Thing& solid, Motion motion) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    if (motion[axis] != 0) shove(things, solid, axis, motion[axis], 0);
  }
}

void lift_riders(const Things& things, const Thing& solid, Coordinate wanted) {
  if (solid.solid_layers != 0) clear_way(things, solid, 1, wanted, 1);
}

void carry_riders(const Things& things, const Thing& solid, const Area& before) {
  carry(things, solid, before, 1);
}

}  // namespace kohaku::detail
