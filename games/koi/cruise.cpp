// A fish with nothing better to do follows its loop.
#include "rules.hpp"

namespace koi {
namespace {

constexpr Fixed near_enough = 48;
/// After this long a fish gives a waypoint up, so that nothing can hold it in orbit.
constexpr int longest_leg_steps = steps_in(15_s);
constexpr Angle surge_per_step = 2.4_deg;
constexpr Fixed surge_share = 0.14;

}  // namespace

void cruise(Query<const Koi, Route, Intent, const Transform> fish) {
  fish.each([](const Koi& koi, Route& route, Intent& intent, const Transform& at) {
    if (koi.mode != Mode::cruise) return;
    const auto ahead = [&] { return route.waypoints[route.next] - at.position; };
    if (length_squared(ahead()) < square(near_enough) || ++route.steps_on_leg > longest_leg_steps) {
      route.next = static_cast<std::uint8_t>((route.next + 1U) % route.waypoints.size());
      route.steps_on_leg = 0;
    }
    route.surge += surge_per_step;
    intent = {angle_of(ahead()), route.speed * (1 + surge_share * sin(route.surge))};
  });
}

}  // namespace koi
