// After a point the ball rests for a moment, then sets off slowly towards the side that won it.
#include "full.hpp"

void pong::hold_balls(Reader<Scored> scored, Query<Ball> balls, const Serve& rules, Random& random,
                      Commands commands) {
  constexpr Duration rest = 700_ms;
  constexpr Fixed steepest_degrees = 35;
  for (const Scored& point : scored) {
    Ball& ball = *balls.get<Ball>(point.ball);
    const Angle angle = Angle::from_degrees(random.between(-steepest_degrees, steepest_degrees));
    const Fixed speed = opening_speed * rules.ball_speed * sign(ball.velocity.x);
    commands.insert(point.ball, Waiting{rest, direction(angle) * speed});
    ball.velocity = {};
  }
}

void pong::release_balls(Query<Ball, Waiting> balls, const Time& time, Commands commands) {
  balls.each([&](Entity entity, Ball& ball, Waiting& waiting) {
    if (!count_down(waiting.left, time.delta)) return;
    ball.velocity = waiting.velocity;
    commands.remove<Waiting>(entity);
  });
}
