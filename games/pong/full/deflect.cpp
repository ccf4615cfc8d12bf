#include "full.hpp"

/// The further from its middle a paddle is met, the steeper the ball leaves, and a little faster.
void pong::deflect(Reader<Bounced> bounced, Query<Ball> balls,
                   Query<const Paddle, const Transform> paddles, const Serve& rules) {
  constexpr Angle steepest = 55_deg;
  constexpr Fixed gain = 1.06;
  for (const Bounced& bounce : bounced) {
    paddles.with(bounce.paddle, [&](const Paddle& paddle, const Transform& at) {
      Ball& ball = *balls.get<Ball>(bounce.ball);
      const Fixed offset = (bounce.position.y - at.position.y) / (paddle_size.y / 2 + ball.radius);
      const Fixed speed = min(length(ball.velocity) * gain, top_speed * rules.ball_speed);
      ball.velocity = direction(steepest * offset) * speed;
      if (paddle.side == Side::right) ball.velocity.x = -ball.velocity.x;
    });
  }
}
