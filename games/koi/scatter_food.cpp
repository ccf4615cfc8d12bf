// A tap drops a handful of pellets.
#include "rules.hpp"

namespace koi {
namespace {

constexpr int smallest_handful = 3;
constexpr int largest_handful = 6;
constexpr Fixed scatter_radius = 44;
constexpr Fixed pellet_gap = 20;
constexpr int most_throws = 32;
constexpr Box feeding_water = pond.grown(-12);

/// Clear of the other pellets, or else the clearest of several throws.
Vec2 find_place(const World& world, Vec2 tap, Random& random) {
  Vec2 best;
  Wide best_gap = -1;
  for (int i = 0; i < most_throws && best_gap < square(pellet_gap); ++i) {
    const Vec2 way = direction(random.angle());
    const Vec2 place =
        feeding_water.nearest(tap + way * (scatter_radius * sqrt(random.fraction())));
    Wide gap = Wide::largest();
    world.each<const Transform, With<Pellet>>([&](const Transform& at) {
      if (const Wide apart = length_squared(at.position - place); apart < gap) gap = apart;
    });
    if (gap > best_gap) {
      best = place;
      best_gap = gap;
    }
  }
  return best;
}

/// False if the pond is full of pellets that are all being eaten.
bool make_room(World& world) {
  const Query<const Pellet> pellets(world);
  if (pellets.count() < most_pellets) return true;
  Entity oldest;
  Duration oldest_time;
  pellets.each([&](Entity entity, const Pellet& pellet) {
    if (pellet.owner || (oldest && pellet.dropped_at >= oldest_time)) return;
    oldest = entity;
    oldest_time = pellet.dropped_at;
  });
  world.destroy(oldest);
  return static_cast<bool>(oldest);
}

}  // namespace

// It takes the world, not `Commands`, since each pellet must see those dropped just before it.
void scatter_food(Reader<Tap> taps, World& world) {
  auto& random = world.resource<Random>();
  for (const Tap& tap : taps) {
    const int handful = random.between(smallest_handful, largest_handful);
    for (int i = 0; i < handful && make_room(world); ++i) {
      const Vec2 place = find_place(world, feeding_water.nearest(tap.position), random);
      world.spawn(Transform{place}, Pellet{.dropped_at = world.resource<Time>().elapsed});
    }
  }
}

}  // namespace koi
