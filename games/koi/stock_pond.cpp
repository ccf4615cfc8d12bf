// Makes the fish, each with a loop of its own.
#include "rules.hpp"

namespace koi {
namespace {

constexpr Fixed slowest_cruise = 32;
constexpr Fixed fastest_cruise = 60;
constexpr Fixed middle_radius = 45;  ///< One waypoint lies this near the centre, in resting water.
constexpr Fixed inner_radius = 105;
constexpr Fixed outer_radius = 160;
constexpr int one_roamer_in = 2;
constexpr Fixed roaming_radius = 330;

Route plan_route(Random& random, Angle bearing, bool roams) {
  Route route{.speed = random.between(slowest_cruise, fastest_cruise), .surge = random.angle()};
  const Angle stride = random.chance(0.5) ? 62_deg : -62_deg;
  for (Vec2& waypoint : route.waypoints) {
    waypoint = pond.center() + direction(bearing) * random.between(inner_radius, outer_radius);
    bearing += stride * random.between(0.8_fx, 1.2_fx);
  }
  const auto move_to = [&](std::size_t index, Fixed radius) {
    Vec2& waypoint = route.waypoints[index];
    waypoint = pond.center() + normalized(waypoint - pond.center()) * radius;
  };
  move_to(3, random.between(0_fx, middle_radius));
  if (roams) move_to(random.chance(0.5) ? 1 : 5, roaming_radius);
  route.next = 1;
  return route;
}

}  // namespace

void stock_pond(const Settings& settings, Random& random, Commands commands) {
  // The golden angle spreads any number of fish evenly.
  constexpr Angle spread = 137.5_deg;
  Angle bearing = random.angle();
  for (int i = 0; i < settings.fish; ++i, bearing += spread) {
    const Route route = plan_route(random, bearing, i % one_roamer_in == 0);
    const Vec2 start = lerp(pond.center(), route.waypoints[0], i % 2 == 0 ? 1_fx : 0.6_fx);
    const Transform at{start, angle_of(route.waypoints[1] - start)};
    // A pond of a few fish gets the brightest, which swim highest.
    const int variety = (i + variety_count - settings.fish % variety_count) % variety_count;
    const Body body{.variety = static_cast<Variety>(variety),
                    .speed = route.speed,
                    .tail_phase = random.angle(),
                    .fin_phase = random.angle(),
                    .mouth_before = mouth_of(at)};
    commands.spawn(at, Koi{.steps_to_rest = steps_until_next_rest(random)}, route, body, Intent{});
  }
}

}  // namespace koi
