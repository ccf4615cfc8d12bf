// Sprites, animation, parents and tweens under a camera. Tap, and the moth flies there.
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/tween.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr std::uint16_t spark_frame = 3;

struct Moth {};
KOHAKU_REFLECT(Moth);

void spawn_moth(Commands commands) {
  const Entity moth =
      commands.spawn(Moth{}, Transform{}, Sprite{.sheet = assets::moth}, Animation{.name = "rest"});

  // The sparks hang on an unseen wheel, which turns and follows the moth.
  const Entity wheel = commands.spawn(
      Parent{moth}, RotationTween{0, 360, {.length = 5_s, .repeat = TweenRepeat::loop}});
  for (int i = 0; i < 6; ++i) {
    const Tween pulse{600_ms, Ease::in_out_sine, TweenRepeat::ping_pong, 200_ms * i};
    commands.spawn(Parent{wheel, {rotated({14, 0}, Angle::from_degrees(60 * i))}},
                   Sprite{.sheet = assets::moth, .frame = spark_frame, .layer = -1},
                   TintTween{Color::hex(0xFFB238), Color::hex(0xD8432E).faded(0.3), pulse});
  }
}

void fly_to_taps(Query<const Transform, Animation, With<Moth>> moths, Reader<Tap> taps, Lens lens,
                 Commands commands) {
  for (const Tap& tap : taps) {
    moths.each([&](Entity moth, const Transform& at, Animation& animation) {
      animation.play("fly");
      commands.insert(moth, PositionTween{at.position,
                                          lens.to_world(tap.position),
                                          {.length = 900_ms, .ease = Ease::in_out_back}});
    });
  }
}

void land(Query<Animation, With<Moth>> moths, Reader<TweenEnded> ended) {
  for (const TweenEnded& tween : ended) {
    moths.with(tween.entity, [](Animation& animation) { animation.play("rest"); });
  }
}

void build(App& app) {
  app.display({.view = {320, 240}, .window = {640, 480}, .background = Color::hex(0x161A30)});
  app.add(animations);
  app.add(tweens);
  app.insert_resource(Camera{.zoom = 4});
  app.on_start("spawn_moth", spawn_moth);
  app.on_step("land", land);
  app.on_step("fly_to_taps", fly_to_taps);
}

}  // namespace

KOHAKU_GAME(.name = "sprites", .build = build);
