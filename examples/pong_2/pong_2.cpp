// Stage 2 of docs/tutorial.md: a ball that bounces when it overlaps something.
#include <kohaku/collide/overlap.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/sprite.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Box arena{{0, 0}, {100, 100}};
constexpr Vec2 paddle_size{4, 16};
constexpr Fixed paddle_speed = 75;
constexpr Fixed ball_radius = 2;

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

void bounce(Query<Ball, const Transform> balls, Query<const Paddle, const Transform> paddles) {
  balls.each([&](Ball& ball, const Transform& at) {
    if (at.position.y <= arena.min.y + ball_radius) ball.velocity.y = abs(ball.velocity.y);
    if (at.position.y >= arena.max.y - ball_radius) ball.velocity.y = -abs(ball.velocity.y);
    paddles.each([&](const Paddle& paddle, const Transform& paddle_at) {
      const Box box = Box::around(paddle_at.position, paddle_size);
      if (!roughly_overlaps({at.position, ball_radius}, box)) return;
      ball.velocity.x = paddle.left ? abs(ball.velocity.x) : -abs(ball.velocity.x);
    });
  });
}

void fetch_balls(Query<Ball, Transform> balls) {
  balls.each([&](Ball& ball, Transform& at) {
    if (at.position.x >= arena.min.x && at.position.x <= arena.max.x) return;
    at.teleport(arena.center());
    ball.velocity.x = -ball.velocity.x;
  });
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
  app.on_step("fetch_balls", fetch_balls).after("bounce");
  app.start_in(Match{});
}

}  // namespace

KOHAKU_GAME(.name = "pong_2", .build = build);
