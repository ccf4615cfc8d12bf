#include "classic.hpp"

void pong::move_paddles(Query<const Paddle, Transform> paddles, const Time& time) {
  paddles.each([&](const Paddle& paddle, Transform& at) {
    const Fixed y = at.position.y + paddle_speed * paddle.steering * time.delta;
    at.position.y = clamp(y, arena.min.y + paddle_size.y / 2, arena.max.y - paddle_size.y / 2);
  });
}
