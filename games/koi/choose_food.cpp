// A fish picks the floating pellet nearest its body, and keeps it until it is taken or gone.
#include "rules.hpp"

namespace koi {

void choose_food(Query<Koi, const Transform> fish, Query<const Pellet, const Transform> food,
                 Random& random) {
  const auto nearest_to = [&](Vec2 place) {
    Entity nearest;
    Wide least = Wide::largest();
    food.each([&](Entity entity, const Pellet& pellet, const Transform& at) {
      const Wide apart = length_squared(at.position - place);
      if (pellet.owner || apart >= least) return;
      nearest = entity;
      least = apart;
    });
    return nearest;
  };

  fish.each([&](Koi& koi, const Transform& at) {
    const Pellet* target = food.get<Pellet>(koi.pellet);
    if (koi.mode == Mode::eat || (target != nullptr && !target->owner)) return;
    koi.pellet = nearest_to(at.position);
    koi.swinging_out = false;
    if (koi.pellet) {
      koi.mode = Mode::seek;
      koi.steps_to_rest = steps_until_next_rest(random);
    } else if (koi.mode == Mode::seek) {
      koi.mode = Mode::cruise;
    }
  });
}

}  // namespace koi
