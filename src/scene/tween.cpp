#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/scene/tween.hpp>
#include <utility>

namespace kohaku {
namespace {

Transform* movable_part(World& world, Entity entity) {
  auto* parent = world.get<Parent>(entity);
  return parent != nullptr ? &parent->local : world.get<Transform>(entity);
}

void apply(const PositionTween& change, Transform& at) {
  at.position = change.tween.between(change.from, change.to);
}
void apply(const RotationTween& change, Transform& at) {
  at.rotation = Angle::from_degrees(change.tween.between(change.from_degrees, change.to_degrees));
}
void apply(const ScaleTween& change, Transform& at) {
  at.scale = change.tween.between(change.from, change.to);
}

/// Whether the value goes back to its start in this step, which must not be drawn as a streak.
bool wraps(const Tween& tween, Duration delta) {
  const Duration played = tween.elapsed - tween.delay;
  return tween.repeat == TweenRepeat::loop && tween.length > Duration() && played >= tween.length &&
         played % tween.length < delta;
}

template <class Change>
void run(World& world, Duration delta) {
  // A const query, so that a kind of tween that the game never uses takes no memory.
  std::as_const(world).each<With<Change>>([&](Entity entity) {
    Change& change = *world.get<Change>(entity);
    change.tween.advance(delta);
    if constexpr (std::is_same_v<Change, TintTween>) {
      auto* sprite = world.get<Sprite>(entity);
      if (sprite != nullptr) sprite->tint = change.tween.between(change.from, change.to);
    } else if (Transform* at = movable_part(world, entity)) {
      apply(change, *at);
      if (wraps(change.tween, delta)) at->teleport(at->position);
    }
    if (change.tween.ended()) {
      world.remove<Change>(entity);
      world.send(TweenEnded{entity});
    }
  });
}

void run_tweens(World& world, const Time& time) {
  run<PositionTween>(world, time.delta);
  run<RotationTween>(world, time.delta);
  run<ScaleTween>(world, time.delta);
  run<TintTween>(world, time.delta);
}

}  // namespace

Fixed Tween::share() const {
  Duration played = elapsed - delay;
  if (played < Duration()) return 0;
  if (length <= Duration()) return 1;
  if (repeat == TweenRepeat::loop) played = played % length;
  if (repeat == TweenRepeat::ping_pong) {
    played = played % (length * 2);
    if (played > length) played = length * 2 - played;
  }
  return eased(ease, progress(played, length));
}

void tweens(App& app) {
  app.add(parents);
  app.on_step("tween", run_tweens).in_stage(Stage::late).before("follow_parents");
}

}  // namespace kohaku
