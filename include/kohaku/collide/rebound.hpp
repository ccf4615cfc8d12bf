// A whole step of a bouncing body: every bounce in order, and the rest of the way after each.
//
//   const Flight flight = rebound({before, at.position, ball.velocity, {4, 4}}, walls,
//                                 [&](std::size_t wall, const Hit& hit) { sparks(hit.position); });
//   at.position = flight.to;
//   ball.velocity = flight.velocity;
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/function_ref.hpp>
#include <kohaku/collide/sweep.hpp>
#include <span>

namespace kohaku {

struct Obstacle {
  Box box;
  /// If given, of length 1: whichever side is met, it acts as a surface with this normal, and lets
  /// through what moves that way. A paddle faces the court, and a wall the room.
  Vec2 facing{};
};

/// The straight way that a box's centre would take in one step.
struct Flight {
  static constexpr int most_bounces = 32;  ///< Then it is wedged, and rests where it is.

  Vec2 from;
  Vec2 to;
  Vec2 velocity;
  Vec2 size{};
};

/// Gives the flight's last leg. Only a body that moves against a surface bounces, so one that
/// starts inside an obstacle does so once. `bounced` gets the obstacle's index and the hit, whose
/// time is a share of that leg. Of two obstacles met at one moment, the earlier in the list is
/// first.
[[nodiscard]] Flight rebound(Flight flight, std::span<const Obstacle> obstacles,
                             FunctionRef<void(std::size_t, const Hit&)> bounced);
[[nodiscard]] inline Flight rebound(const Flight& flight, std::span<const Obstacle> obstacles) {
  return rebound(flight, obstacles, [](std::size_t /*obstacle*/, const Hit& /*hit*/) {});
}

}  // namespace kohaku
