#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/scene/tween.hpp>
#include <utility>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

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
void run(World& world, const Time& time, const detail::Clocks& clocks) {
  // A const query, so that a kind of tween that the game never uses takes no memory.
  std::as_const(world).each<With<Change>>([&](Entity entity) {
    Change& change = *world.get<Change>(entity);
    const Duration delta = clocks.delta_of(world, entity, time);
    change.tween.advance(delta);
    if constexpr (std::is_same_v<Change, TintTween>) {
      auto* sprite = world.get<Sprite>(entity);
      if (sprite != nullptr) sprite->tint = change.tween.between(change.from, change.to);
    } else if (Transform* at = detail::movable_part(world, entity)) {
      apply(change, *at);
      if (wraps(change.tween, delta)) at->teleport(at->position);
    }
    if (change.tween.ended() &&
        (delta != Duration() || detail::old_rules::time_never_stops.applies())) {
      world.remove<Change>(entity);
      world.send(TweenEnded{entity});
    }
  });
}

void run_tweens(World& world, const Time& time, const detail::Clocks& clocks) {
  run<PositionTween>(world, time, clocks);
  run<RotationTween>(world, time, clocks);
  run<ScaleTween>(world, time, clocks);
  run<TintTween>(world, time, clocks);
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
  app.add(detail::Clocks::provide);
  app.on_step("tween", run_tweens).in_stage(Stage::late).before("follow_parents");
}

}  // namespace kohaku
