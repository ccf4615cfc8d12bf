// Everything that a canvas can draw, and a ball that goes where you tap.
#include <array>
#include <kohaku/kohaku.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Color amber = Color::hex(0xFFB238);
constexpr Color mist = Color::hex(0xCFE8E0);

struct Ball {
  Vec2 target;
};
KOHAKU_REFLECT(Ball, target);

void follow_taps(Query<Ball, Transform> balls, Reader<Tap> taps, const Time& time) {
  balls.each([&](Ball& ball, Transform& at) {
    for (const Tap& tap : taps) ball.target = tap.position;
    at.position += (ball.target - at.position) * 6 * time.delta;
    at.rotation += 1_deg;
  });
}

void draw_still_life(Canvas& canvas) {
  canvas.fill(Box::at({10, 10}, {50, 30}), amber);
  canvas.outline(Box::at({35, 25}, {50, 30}), mist.faded(0.6), 3);
  canvas.line({100, 10}, {150, 55}, mist);
  canvas.line({115, 10}, {165, 55}, mist, {.width = 4, .smooth = true});
  canvas.ellipse({205, 32}, {28, 18}, amber, {.smooth = true});
  canvas.circle({275, 32}, 22, mist, {.outline = 2, .smooth = true});
  for (int quarter = 0; quarter < 4; ++quarter) {
    canvas.image(assets::flag, {45 + 75 * quarter, 100},
                 {.pivot = {16, 8}, .scale = {2, 2}, .rotation = 90_deg * quarter});
  }
}

void draw_banner(Canvas& canvas, const FrameTime& time) {
  const Angle phase = Angle::from_turns(progress(time.elapsed % 2_s, 2_s));
  std::array<Rib, 9> ribs;
  for (int i = 0; Rib & rib : ribs) {
    const Vec2 top{20 + 15 * i, 160 + 8 * sin(phase + 40_deg * i)};
    rib = {top, top + Vec2{0, 50}, {4 * i, 0}, {4 * i, 16}};
    ++i;
  }
  canvas.strip(assets::flag, ribs);
}

void draw_balls(View<Transform, With<Ball>> balls, Canvas& canvas) {
  balls.each([&](const Transform& at) {
    canvas.circle(at.position, 24, amber);
    canvas.image(assets::flag, at.position,
                 {.pivot = {16, 8}, .rotation = at.rotation, .smooth = true});
  });
}

void build(App& app) {
  app.display({.view = {320, 240}, .window = {640, 480}, .background = Color::hex(0x12302B)});
  app.on_start("spawn_ball",
               [](Commands commands) { commands.spawn(Ball{{240, 185}}, Transform{{240, 185}}); });
  app.on_step("follow_taps", follow_taps);
  app.on_frame("draw_still_life", draw_still_life);
  app.on_frame("draw_banner", draw_banner);
  app.on_frame("draw_balls", draw_balls);
}

}  // namespace

KOHAKU_GAME(.name = "shapes", .build = build);
