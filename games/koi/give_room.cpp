// Fish veer and slow for each other. This only steers.
#include <kohaku/effects/neighbors.hpp>
#include <kohaku/effects/steering.hpp>

#include "rules.hpp"

namespace koi {
namespace {

constexpr Fixed sight = 125;
/// In a crowd a fish heeds only so many, which keeps the work for each one bounded.
constexpr std::size_t most_heeded = 8;
constexpr Fixed half_body = 32;
constexpr Fixed room = 40;
constexpr Angle sharpest_veer = 55_deg;
constexpr Fixed veer_easing = 0.25;
constexpr Fixed caution = 1.5;  ///< The share of speed that a push from straight ahead takes.

struct Manners {
  Fixed foresight;  ///< In seconds.
  Fixed veer;       ///< How much a push counts beside the wish to hold its course.
  Fixed slowest;    ///< The share of its speed that it keeps behind another fish.
};
constexpr Manners cruising{.foresight = 0.8, .veer = 0.9, .slowest = 0.3};
constexpr Manners seeking{.foresight = 0.3, .veer = 0.55, .slowest = 0.45};

struct Swimmer {
  Vec2 forward;
  Fixed speed;
};

}  // namespace

void give_room(Query<const Koi, Body, Intent, const Transform> fish, Scratch& scratch) {
  const std::span<Vec2> places = scratch.array<Vec2>(fish.count());
  const std::span<Swimmer> swimmers = scratch.array<Swimmer>(places.size());
  std::size_t count = 0;
  fish.each([&](const Koi&, const Body& body, Intent&, const Transform& at) {
    places[count] = at.position;
    swimmers[count++] = {direction(at.rotation), body.speed};
  });
  const NeighborGrid grid(places, sight, scratch);

  std::size_t next = 0;
  fish.each([&](const Koi& koi, Body& body, Intent& intent, const Transform& at) {
    const std::size_t self = next++;
    if (koi.mode != Mode::cruise && koi.mode != Mode::seek) return;
    const Manners& manners = koi.mode == Mode::seek ? seeking : cruising;
    const Vec2 forward = swimmers[self].forward;
    const Vec2 head = at.position + forward * half_body;
    const Vec2 head_soon = head + forward * (body.speed * manners.foresight);

    Vec2 push;
    Fixed blocked;
    const auto heed = [&](std::size_t other) {
      if (other == self) return;
      const Swimmer& swimmer = swimmers[other];
      const Vec2 from = places[other] - swimmer.forward * half_body;
      const Vec2 to = places[other] + swimmer.forward * half_body;
      const Vec2 travel = swimmer.forward * (swimmer.speed * manners.foresight);
      const Vec2 sum =
          repulsion(head, from, to, room) + repulsion(head_soon, from + travel, to + travel, room);
      push += sum;
      blocked = max(blocked, -dot(sum, forward).narrow());
    };
    grid.each_near(at.position, heed, most_heeded);

    // Eased, and blended as angles: a sum of vectors can cancel, and then flips from step to step.
    const Fixed urge = clamp(cross(forward, push).narrow() * manners.veer, -1, 1);
    body.veer = lerp(body.veer, urge, veer_easing);
    const Angle course = intent.heading - at.rotation;
    intent.heading = at.rotation + course * (1 - abs(body.veer)) + sharpest_veer * body.veer;
    intent.speed *= max(1 - blocked * caution, manners.slowest);
  });
}

}  // namespace koi
