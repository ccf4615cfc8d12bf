// Return or Space drops food as a tap does, somewhere in open water. While the key is held, the
// arrows lead the hand across the pond, and it leaves a trail of handfuls.
#include "rules.hpp"

namespace koi {
namespace {

constexpr Fixed hand_stride = 8;  ///< In each step.
constexpr int strides_between_handfuls = 8;
constexpr Box hand_reach = pond.grown(-24);

int steering(const Input& input, Key more, Key less) {
  return (input.held(more) ? 1 : 0) - (input.held(less) ? 1 : 0);
}

}  // namespace

void feed_by_keys(const Input& input, World& world) {
  if (input.pressed(Key::enter) || input.pressed(Key::space)) {
    const Vec2 place = world.resource<Random>().inside(resting_water);
    world.insert_resource(Hand{place});
    world.send(Tap{place});
    return;
  }
  Hand* hand = world.find_resource<Hand>();
  if (hand == nullptr) return;
  if (!input.held(Key::enter) && !input.held(Key::space)) return world.remove_resource<Hand>();

  const Vec2 way{steering(input, Key::right, Key::left), steering(input, Key::down, Key::up)};
  const Vec2 place = hand_reach.nearest(hand->position + way * hand_stride);
  if (place == std::exchange(hand->position, place)) return;
  hand->strides = (hand->strides + 1) % strides_between_handfuls;
  if (hand->strides == 0) world.send(Tap{place});
}

}  // namespace koi
