#include "walking.hpp"

#include <utility>

#include "pushing.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// A box that has been stopped is nearer than this to what stopped it, also on a slope.
constexpr Coordinate touching = 2;
/// A floor this near counts as one. It is far too little to see.
constexpr Coordinate floor_depth = Fixed::raw_one / 256;
constexpr int stride_without_a_map = 8;

class Walk {
 public:
  Walk(const Things& things, Thing& thing)
      : things_(things),
        thing_(thing),
        body_(*thing.body),
        box_(thing.box),
        mover_(things, thing) {}

  void take_step(Duration delta) {
    if (body_.climbing) body_.climbing = find_ladder(size_of((body_.velocity.y * delta).raw()));
    if (!body_.climbing && body_.velocity.y < body_.fastest_fall) {
      body_.velocity.y = min(held_sum(body_.velocity.y, body_.gravity * delta), body_.fastest_fall);
    }
    const Coordinate feet = box_[1].high;
    const bool hugs_floor =
        thing_.stands() && body_.floor && !body_.climbing && body_.velocity.y >= 0;
    body_.floor = body_.ceiling = body_.left = body_.right = {};
    travel(motion_of(body_.velocity * delta), hugs_floor);

    if (!find_ladder(0) && std::exchange(body_.climbing, false) && box_[1].high < feet) {
      // It has climbed past the top, and comes back onto that.
      ThingMover(things_, thing_).advance(box_, 1, feet - box_[1].high);
      body_.velocity.y = 0;
      find_ladder(0);
    }
    if (thing_.stands() && body_.velocity.y >= 0) find_floor();
  }

 private:
  /// In short strides, so that a fast body stays near the straight line.
  void travel(Motion motion, bool hugs_floor) {
    const Coordinate stride =
        Coordinate{things_.map ? stride_on(*things_.map) : stride_without_a_map} * Fixed::raw_one;
    // These fit 32 bits, in which a board divides much faster.
    std::array left{static_cast<std::int32_t>(motion[0]), static_cast<std::int32_t>(motion[1])};
    const Coordinate longest = std::max(size_of(motion[0]), size_of(motion[1]));
    for (auto strides = static_cast<std::int32_t>(longest < stride ? 1 : longest / stride + 1);
         strides > 0; --strides) {
      const std::array<std::int32_t, 2> wanted{left[0] / strides, left[1] / strides};
      for (std::size_t axis = 0; axis < 2; ++axis) {
        if (wanted[axis] == 0) continue;
        if (axis == 1 && wanted[axis] < 0) lift_riders(things_, thing_, wanted[axis]);
        const Stop stop = mover_.follow(box_, axis, wanted[axis]);
        const Coordinate rest = wanted[axis] - stop.distance;
        left[axis] -= wanted[axis];
        if (rest != 0 && !slip(axis, rest, wanted[1 - axis])) {
          left[axis] = 0;
          note_stop(axis, rest, stop.owner);
          if (axis == 1 && rest > 0) hugs_floor = thing_.stands();
        }
        if (axis == 0 && hugs_floor) hugs_floor = step_down(size_of(stop.distance));
      }
    }
  }

  void note_stop(std::size_t axis, Coordinate way, Entity by) {
    (axis == 0 ? body_.velocity.x : body_.velocity.y) = 0;
    BodySide& ahead = axis == 0 ? body_.right : body_.floor;
    BodySide& behind = axis == 0 ? body_.left : body_.ceiling;
    (way > 0 ? ahead : behind) = {true, by};
    if (axis == 1 && way > 0) body_.climbing = false;
  }

  /// After going that far along a floor, which may have sloped away. False if it has ended.
  bool step_down(Coordinate gone) {
    Area lower = box_;
    const Coordinate deepest = gone + 2 * touching;
    const Stop stop = mover_.advance(lower, 1, deepest);
    const bool is_floor =
        stop.distance < deepest && (stop.slant == nullptr || is_gentle(*stop.slant));
    if (is_floor) box_ = lower;
    return is_floor;
  }

  /// It may have landed and then run off the edge within the step, or have hardly moved at all.
  void find_floor() {
    Area lower = box_;
    const Stop stop = body_.climbing ? mover_.follow(lower, 1, floor_depth)
                                     : ThingMover(things_, thing_).follow(lower, 1, floor_depth);
    body_.floor = stop.distance != floor_depth ? BodySide{true, stop.owner} : BodySide{};
    if (body_.floor && !body_.climbing) body_.velocity.y = 0;
  }

  /// Looks along the body's upright middle line. If it is climbing, it is let through the platforms
  /// that the ladder crosses within `way` below.
  bool find_ladder(Coordinate way) {
    const Coordinate middle = box_[0].low + (box_[0].high - box_[0].low) / 2;
    const Area line{{{middle, middle + 1}, {box_[1].low, box_[1].high + touching}}};
    const Area ahead = swept(line, {0, way + floor_depth});
    body_.ladder.reset();
    things_.each_met(thing_, ahead, [&](const Convex& piece) {
      if (piece.solidity < Solidity::ladder_top || !overlap(piece.area, ahead)) return;
      if (overlap(piece.area, line))
        body_.ladder = fixed_of((piece.area[0].low + piece.area[0].high) / 2);
      if (body_.climbing) mover_.pass_until(piece.area[1].high);
    });
    return body_.ladder.has_value();
  }

  /// For a body that was stopped with `rest` still to go, and is going `aside` as well. True if it
  /// went round a corner, or is on its way there.
  bool slip(std::size_t axis, Coordinate rest, Coordinate aside) {
    const bool is_from_side = thing_.stands() && !body_.climbing;
    if (body_.corner_slip <= 0 || (is_from_side && axis == 1 && rest > 0)) return false;
    // From the side, a wall is left only upwards, onto a step.
    if (is_from_side && axis == 0) aside = -1;
    for (const Coordinate shift : ways_round(axis, rest)) {
      const bool goes_against = aside != 0 && (aside < 0) != (shift < 0);
      if (shift == 0 || size_of(shift) > body_.corner_slip.raw() || goes_against) continue;
      if (go_round(axis, rest, shift,
                   is_from_side ? size_of(shift) : size_of(rest) + size_of(aside)))
        return true;
    }
    return false;
  }

  /// How far the box is from clearing what is just ahead, to either side. The nearer comes first.
  [[nodiscard]] Motion ways_round(std::size_t axis, Coordinate rest) const {
    const std::size_t across = 1 - axis;
    const Area ahead = shifted(box_, axis, rest > 0 ? touching : -touching);
    Motion ways{};
    mover_(ahead, [&](const Convex& piece) {
      if (piece.solidity != Solidity::wall || !piece.overlaps(ahead)) return;
      ways = {std::min(ways[0], piece.area[across].low - box_[across].high),
              std::max(ways[1], piece.area[across].high - box_[across].low)};
    });
    return -ways[0] <= ways[1] ? ways : Motion{ways[1], ways[0]};
  }

  /// A shift of more than `at_once` takes several steps, at the body's own speed.
  bool go_round(std::size_t axis, Coordinate rest, Coordinate shift, Coordinate at_once) {
    const std::size_t across = 1 - axis;
    Area round_it = box_;
    if (mover_.advance(round_it, across, shift).distance != shift) return false;
    if (mover_.advance(round_it, axis, rest).distance == 0) return false;
    box_ = size_of(shift) <= at_once
               ? round_it
               : shifted(box_, across, shift > 0 ? size_of(rest) : -size_of(rest));
    return true;
  }

  const Things& things_;
  const Thing& thing_;
  Body& body_;
  Area& box_;
  ThingMover mover_;
};

}  // namespace

void move_body(const Things& things, Thing& thing, Duration delta) {
  Walk(things, thing).take_step(delta);
}

}  // namespace kohaku::detail
