// Values that change over a set time.
//
//   app.add(tweens);
//   commands.insert(door, PositionTween{{0, 0}, {0, 32}, {.length = 1_s, .ease = Ease::out_quad}});
//
// The system "tween" runs in the `late` stage. It removes a tween that has ended, and sends
// `TweenEnded`. A child's tweens change its `Parent::local`.
//
// For any other value, keep a `Tween` in a component or state of your own:
//
//   fade.advance(time.delta);
//   volume = fade.between(Fixed(1), Fixed(0));
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/ecs/entity.hpp>
#include <kohaku/pack/color.hpp>
#include <kohaku/scene/ease.hpp>

namespace kohaku {

class App;

enum class TweenRepeat : std::uint8_t { once, loop, ping_pong };
KOHAKU_REFLECT(TweenRepeat, once, loop, ping_pong);

/// The timing of a change.
struct Tween {
  Duration length = 1_s;  ///< Of one way.
  Ease ease = Ease::linear;
  TweenRepeat repeat = TweenRepeat::once;
  Duration delay{};  ///< It holds the first value for this long.
  Duration elapsed{};

  void advance(Duration delta) { elapsed += delta; }
  [[nodiscard]] bool ended() const {
    return repeat == TweenRepeat::once && elapsed >= delay + length;
  }
  /// After easing.
  [[nodiscard]] Fixed share() const;
  template <class T>
  [[nodiscard]] T between(const T& from, const T& to) const {
    return lerp(from, to, share());
  }
};
KOHAKU_REFLECT(Tween, length, ease, repeat, delay, elapsed);

struct PositionTween {
  Vec2 from{};
  Vec2 to{};
  Tween tween{};
};
KOHAKU_REFLECT(PositionTween, from, to, tween);

/// In degrees, not as an `Angle`, so that it can go the long way round or several times.
struct RotationTween {
  Fixed from_degrees{};
  Fixed to_degrees{};
  Tween tween{};
};
KOHAKU_REFLECT(RotationTween, from_degrees, to_degrees, tween);

struct ScaleTween {
  Vec2 from{1, 1};
  Vec2 to{1, 1};
  Tween tween{};
};
KOHAKU_REFLECT(ScaleTween, from, to, tween);

/// Of a `Sprite`'s tint, and so of its opacity.
struct TintTween {
  Color from = Color::white();
  Color to = Color::white();
  Tween tween{};
};
KOHAKU_REFLECT(TintTween, from, to, tween);

/// An event, for each tween that ends.
struct TweenEnded {
  Entity entity;
};
KOHAKU_REFLECT(TweenEnded, entity);

/// Adds `parents` too.
void tweens(App& app);

}  // namespace kohaku
