#include "classic.hpp"

void pong::score_points(Query<Ball, Transform> balls, Score& score, Writer<Scored> scored) {
  balls.each([&](Entity entity, Ball& ball, Transform& at) {
    const Box court = arena.grown(-ball.radius);
    if (at.position.x > court.min.x && at.position.x < court.max.x) return;
    int& points = at.position.x <= court.min.x ? score.right : score.left;
    if (points < highest_score) ++points;
    at.teleport(arena.center());
    ball.velocity.x = -ball.velocity.x;
    scored.send({entity});
  });
}
