// Stage 3 of docs/tutorial.md: swept bounces, and a score.
#include <kohaku/collide/rebound.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/text/draw_text.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Box arena{{0, 0}, {100, 100}};
constexpr Vec2 paddle_size{4, 16};
constexpr Fixed paddle_speed = 75;
constexpr Vec2 ball_size{4, 4};

struct Paddle {
  bool left = true;
};
KOHAKU_REFLECT(Paddle, left);

struct Ball {
  Vec2 velocity;
};
KOHAKU_REFLECT(Ball, velocity);

struct Rules {
  Fixed ball_speed = 1;
};
KOHAKU_REFLECT(Rules, ball_speed);

struct Score {
  int left = 0;
  int right = 0;
};
KOHAKU_REFLECT(Score, left, right);

void spawn_paddles(Commands commands) {
  const Sprite sprite{.sheet = assets::pong_spritesheet, .frame = 0};
  commands.spawn(Paddle{.left = true}, Transform{{2, 50}}, sprite);
  commands.spawn(Paddle{.left = false}, Transform{{98, 50}}, sprite);
}

void move_paddles(Query<const Paddle, Transform> paddles, Controls controls, const Time& time) {
  paddles.each([&](const Paddle& paddle, Transform& at) {
    const Fixed axis = controls.axis(paddle.left ? "left_paddle" : "right_paddle");
    at.position.y = clamp(at.position.y + paddle_speed * axis * time.delta, 8, 92);
  });
}

struct Match {
  Duration serve_in = 1_s;

  void on_step(Commands commands, const Rules& rules, const Time& time) {
    if (!count_down(serve_in, time.delta)) return;
    commands.spawn(Ball{Vec2{75, 15} * rules.ball_speed}, Transform{arena.center()},
                   Sprite{.sheet = assets::pong_spritesheet, .frame = 1});
  }
};
KOHAKU_REFLECT(Match, serve_in);

void move_balls(Query<const Ball, Transform> balls, const Time& time) {
  balls.each([&](const Ball& ball, Transform& at) { at.position += ball.velocity * time.delta; });
}

void bounce(Query<Ball, Transform> balls, Query<const Paddle, const Transform> paddles,
            const Time& time) {
  std::array<Obstacle, 4> obstacles{{{.box = {{-100, -100}, {200, 0}}, .facing = {0, 1}},
                                     {.box = {{-100, 100}, {200, 200}}, .facing = {0, -1}}}};
  paddles.each([&](const Paddle& paddle, const Transform& at) {
    obstacles[paddle.left ? 2 : 3] = {Box::around(at.position, paddle_size),
                                      {paddle.left ? 1 : -1, 0}};
  });
  balls.each([&](Ball& ball, Transform& at) {
    const Vec2 before = at.position - ball.velocity * time.delta;
    const Flight flight = rebound({before, at.position, ball.velocity, ball_size}, obstacles);
    at.position = flight.to;
    ball.velocity = flight.velocity;
  });
}

void score_points(Query<Ball, Transform> balls, Score& score) {
  balls.each([&](Ball& ball, Transform& at) {
    if (at.position.x >= arena.min.x && at.position.x <= arena.max.x) return;
    ++(at.position.x < arena.min.x ? score.right : score.left);
    at.teleport(arena.center());
    ball.velocity.x = -ball.velocity.x;
  });
}

void draw_score(const Score& score, Canvas& canvas) {
  Text<32> text;
  text.append(score.left, " : ", score.right);
  draw_text(canvas, text, {120, 6}, {.scale = 3, .anchor = Anchor::top});
}

void build(App& app) {
  app.display({.view = {240, 240}, .window = {500, 500}});
  app.add(sprites);
  app.insert_resource(Camera{.center = arena.center(), .size = arena.size(), .y_axis = YAxis::up});
  bind(app, assets::bindings);
  app.on_start("spawn_paddles", spawn_paddles);
  app.on_step("move_paddles", move_paddles);
  app.settings(Rules{}, {{"ball_speed", "A factor on the ball's speed", 1, 50}});
  app.on_step("move_balls", move_balls);
  app.on_step("bounce", bounce).after("move_paddles", "move_balls");
  app.insert_resource(Score{});
  app.on_step("score_points", score_points).after("bounce");
  app.on_frame("draw_score", draw_score);
  app.start_in(Match{});
}

}  // namespace

KOHAKU_GAME(.name = "pong_3", .build = build);
