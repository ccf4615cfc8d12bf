#include "full.hpp"

/// A paddle follows a finger that came down on its side.
void pong::drag(Query<Paddle, const Transform> paddles, const Input& input, Lens lens,
                const Contest& contest, const Time& time) {
  constexpr Fixed fastest = 3;  // Times the keys' speed, to keep up with a finger.
  for (const Pointer& finger : input.pointers) {
    if (!finger.held() || pause_button.contains(finger.pressed_at)) continue;
    const bool on_left = lens.to_world(finger.pressed_at).x < arena.center().x;
    const Side side = on_left || contest.players == 1 ? Side::left : Side::right;
    paddles.each([&](Paddle& paddle, const Transform& at) {
      if (paddle.side != side) return;
      paddle.steering = steering_towards(lens.to_world(finger.position).y, at, fastest, time);
    });
  }
}
