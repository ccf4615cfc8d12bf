// The winner's mouth eases onto its pellet, until the meal is over.
#include "rules.hpp"

namespace koi {

void eat(Query<Koi, Intent, Transform> fish, Query<const Transform, With<Pellet>> food,
         Commands commands) {
  constexpr Fixed easing = 0.3;
  fish.each([&](Koi& koi, Intent& intent, Transform& at) {
    if (koi.mode != Mode::eat) return;
    const Vec2 pellet = food.get<Transform>(koi.pellet)->position;
    at.position += (pellet - mouth_of(at)) * easing;
    intent = {angle_of(pellet - at.position), 0};
    if (--koi.steps_left > 0) return;
    commands.destroy(koi.pellet);
    koi.pellet = {};
    koi.mode = Mode::cruise;
  });
}

}  // namespace koi
