// Stage 1 of docs/tutorial.md: two paddles that move.
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/sprite.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Box arena{{0, 0}, {100, 100}};
constexpr Fixed paddle_speed = 75;

struct Paddle {
  bool left = true;
};
KOHAKU_REFLECT(Paddle, left);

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

void build(App& app) {
  app.display({.view = {240, 240}, .window = {500, 500}});
  app.add(sprites);
  app.insert_resource(Camera{.center = arena.center(), .size = arena.size(), .y_axis = YAxis::up});
  bind(app, assets::bindings);
  app.on_start("spawn_paddles", spawn_paddles);
  app.on_step("move_paddles", move_paddles);
}

}  // namespace

KOHAKU_GAME(.name = "pong_1", .build = build);
