// Steers a hungry fish at its pellet. Whether it eats is for `claim_food` to say.
#include <kohaku/effects/steering.hpp>

#include "rules.hpp"

namespace koi {
namespace {

constexpr Fixed arriving_speed = 50;
constexpr Fixed speed_per_pixel = 1.5;  ///< Of the way that the mouth has left to go.
constexpr Fixed turn_radius = 14;
constexpr Fixed swing_distance = 56;
constexpr Fixed swing_speed = 80;

}  // namespace

void chase_food(Query<Koi, Intent, const Transform> fish,
                Query<const Transform, With<Pellet>> food) {
  fish.each([&](Koi& koi, Intent& intent, const Transform& at) {
    if (koi.mode != Mode::seek) return;
    const Vec2 offset = food.get<Transform>(koi.pellet)->position - at.position;
    const Fixed apart = length(offset);
    koi.swinging_out = koi.swinging_out ? apart < swing_distance
                                        : !can_turn_onto(offset, at.rotation, turn_radius,
                                                         mouth_reach - bite_radius);
    const Fixed speed =
        arriving_speed + max(apart - mouth_reach - bite_radius, 0) * speed_per_pixel;
    intent = koi.swinging_out ? Intent{at.rotation, swing_speed}
                              : Intent{angle_of(offset), min(speed, fastest_chase)};
  });
}

}  // namespace koi
