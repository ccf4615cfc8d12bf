// For things that move along their heading and turn in arcs: fish, cars, missiles.
//
//   ship.turn = steer(angle_of(target - at.position) - at.rotation, ship.turn, {.fastest = 4_deg});
//   at.rotation += ship.turn;
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/math/vec2.hpp>

namespace kohaku {

/// How a thing may turn. Angles are for one step, and under half a turn.
struct Turning {
  Angle fastest = 5_deg;
  Angle sharpest_change = 1_deg;  ///< From one step's turn to the next.
  Fixed eagerness = 0.25;         ///< The share of the error that one step makes up.
};

/// This step's turn, where `error` leads from the heading to the wanted one. With the target almost
/// straight behind, it keeps to the side of `last_turn`.
[[nodiscard]] Angle steer(Angle error, Angle last_turn, const Turning& turning = {});

/// False if a target at `offset` is too close to be met by circling at `turn_radius`. What must
/// meet it is `reach` ahead of the point that circles.
[[nodiscard]] bool can_turn_onto(Vec2 offset, Angle heading, Fixed turn_radius, Fixed reach = 0);

/// The push on `point` away from a body that lies between `from` and `to`, which may be the same.
/// Its length falls from 1 beside the body to 0 at a distance of `room`; on the body it is 0.
[[nodiscard]] Vec2 repulsion(Vec2 point, Vec2 from, Vec2 to, Fixed room);

}  // namespace kohaku
