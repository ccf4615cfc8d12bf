// Directions from buttons and sticks, as both kinds of menu read them.
#pragma once

#include <kohaku/input/bindings.hpp>
#include <optional>
#include <span>

namespace kohaku::detail {

/// Unlike an action, each button presses by itself, whatever else is held.
[[nodiscard]] inline Pressing any_of(std::span<const InputButton> buttons, const Input& input) {
  Pressing any;
  for (const InputButton& button : buttons) {
    const Pressing one = pressing(button, input);
    any.held = any.held || one.held;
    any.pressed = any.pressed || one.pressed;
  }
  return any;
}

/// Of whichever gamepad leans furthest.
[[nodiscard]] inline Fixed tilt_of(PadAxis stick, const Input& input) {
  Fixed tilt;
  for (const Gamepad& pad : input.gamepads) tilt = stronger(tilt, pad.axis(stick));
  return tilt;
}

/// Along one axis: -1, 0 or 1.
struct Steering {
  int held;
  int pressed;
};

/// `before` is what was held in the last step.
[[nodiscard]] inline Steering steering(Pressing more, Pressing less, Fixed tilt, int before) {
  // A stick lets go nearer the middle than it takes hold, so that a tremble is not many presses.
  constexpr Fixed takes_hold = 0.6;
  constexpr Fixed lets_go = 0.4;
  const int leaning = abs(tilt) > (sign(tilt) == before ? lets_go : takes_hold) ? sign(tilt) : 0;
  if (leaning != 0) return {leaning, leaning == before ? 0 : leaning};
  return {(more.held ? 1 : 0) - (less.held ? 1 : 0),
          (more.pressed ? 1 : 0) - (less.pressed ? 1 : 0)};
}

/// The direction that is pressed in this step, or has been held long enough to repeat.
[[nodiscard]] inline Point repeated(Steering x, Steering y, std::optional<Duration>& repeat_in,
                                    Duration delta) {
  constexpr Duration first_repeat = 400_ms;
  constexpr Duration later_repeats = 100_ms;
  if (x.pressed != 0 || y.pressed != 0) {
    repeat_in = first_repeat;
    return {x.pressed, y.pressed};
  }
  if (x.held == 0 && y.held == 0) repeat_in.reset();
  if (!repeat_in) return {};
  *repeat_in -= delta;
  if (*repeat_in > Duration()) return {};
  repeat_in = later_repeats;
  return {x.held, y.held};
}

/// Whole notches of the wheel, downwards.
[[nodiscard]] inline int notches_down(const Input& input) {
  return -sign(input.wheel.y) * abs(input.wheel.y).ceil();
}

}  // namespace kohaku::detail
