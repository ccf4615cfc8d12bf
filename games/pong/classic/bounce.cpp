#include <kohaku/collide/rebound.hpp>

#include "classic.hpp"

void pong::bounce(Query<Ball, Transform> balls, Query<const Paddle, const Transform> paddles,
                  const Time& time, Writer<Bounced> bounced) {
  constexpr Box beyond = arena.grown(1000);
  std::array<Obstacle, 4> obstacles{{{{beyond.min, {beyond.max.x, arena.min.y}}, {0, 1}},
                                     {{{beyond.min.x, arena.max.y}, beyond.max}, {0, -1}}}};
  std::array<Entity, 4> owners{};
  paddles.each([&](Entity entity, const Paddle& paddle, const Transform& at) {
    const bool left = paddle.side == Side::left;
    obstacles[left ? 2 : 3] = {Box::around(at.position, paddle_size), {left ? 1 : -1, 0}};
    owners[left ? 2 : 3] = entity;
  });

  balls.each([&](Entity entity, Ball& ball, Transform& at) {
    const Vec2 before = at.position - ball.velocity * time.delta;
    const Flight flight =
        rebound({before, at.position, ball.velocity, Vec2{ball.radius, ball.radius} * 2}, obstacles,
                [&](std::size_t met, const Hit& hit) {
                  bounced.send({entity, owners[met], hit.position});
                });
    at.position = flight.to;
    ball.velocity = flight.velocity;
  });
}
