// Now and then a fish coasts to a stop, and hangs in the water.
#include "rules.hpp"

namespace koi {
namespace {

constexpr Duration shortest_wait = 5_s;
constexpr Duration longest_wait = 12_s;
constexpr int shortest_pause_steps = 22;
constexpr int longest_pause_steps = 47;
constexpr Fixed glide = 0.89;  ///< The share of its speed that a coasting fish keeps each step.
constexpr Fixed stopping_speed = 3;

}  // namespace

int steps_until_next_rest(Random& random) {
  return random.between(steps_in(shortest_wait), steps_in(longest_wait));
}

void rest(Query<Koi, Body, Intent, const Transform> fish, Random& random) {
  fish.each([&](Koi& koi, Body& body, Intent& intent, const Transform& at) {
    if (koi.mode == Mode::cruise) {
      if (koi.steps_to_rest > 0) --koi.steps_to_rest;
      if (koi.steps_to_rest == 0 && resting_water.contains(at.position)) koi.mode = Mode::coast;
    } else if (koi.mode == Mode::coast && body.speed < stopping_speed) {
      koi.mode = Mode::rest;
      koi.steps_left = random.between(shortest_pause_steps, longest_pause_steps);
      body.speed = 0;
    } else if (koi.mode == Mode::rest && --koi.steps_left <= 0) {
      koi.mode = Mode::cruise;
      koi.steps_to_rest = steps_until_next_rest(random);
    }
    if (koi.mode == Mode::coast || koi.mode == Mode::rest)
      intent = {at.rotation, body.speed * glide};
  });
}

}  // namespace koi
