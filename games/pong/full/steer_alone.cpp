#include "full.hpp"

/// A lone player may use either side's keys.
void pong::steer_alone(Query<Paddle> paddles, const Contest& contest) {
  if (contest.players != 1) return;
  Fixed strongest = 0;
  paddles.each([&](const Paddle& paddle) {
    if (abs(paddle.steering) > abs(strongest)) strongest = paddle.steering;
  });
  paddles.each([&](Paddle& paddle) { paddle.steering = strongest; });
}
