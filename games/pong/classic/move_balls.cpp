#include "classic.hpp"

void pong::move_balls(Query<const Ball, Transform> balls, const Time& time) {
  balls.each([&](const Ball& ball, Transform& at) { at.position += ball.velocity * time.delta; });
}
