// How buttons and chords stand. All of it follows from `Input`, so bindings keep no state.
#include <kohaku/input/bindings.hpp>

#include "touch_area.hpp"

namespace kohaku::detail {
namespace {

Pressing of_bit(const Buttons& buttons, unsigned code) {
  const unsigned bit = code % 32;
  const bool is_down = (buttons.down >> bit & 1U) != 0;
  const bool pressed = buttons.pressed(bit);
  const bool released = buttons.released(bit);
  return {pressed == released ? is_down : released, is_down, buttons.held(bit), pressed, released};
}

/// Most fingers and gamepads are, and to ask them would be most of the cost of a binding.
bool is_idle(const Buttons& buttons) {
  return (buttons.down | buttons.went_down | buttons.went_up) == 0;
}

Pressing of_key(const Input::Keys& keys, unsigned code) {
  return of_bit(keys[code / 32 % keys.size()], code);
}

Pressing of_wheel(Vec2 notches, WheelTurn direction) {
  const Fixed along = direction <= WheelTurn::down ? notches.y : notches.x;
  const bool is_positive = direction == WheelTurn::up || direction == WheelTurn::right;
  const bool turned = is_positive ? along > 0 : along < 0;
  return {.held = turned, .pressed = turned, .released = turned};
}

/// A thumb may slide into the area or out of it.
Pressing of_touch(const Pointer& pointer, const InputButton& area) {
  const Pressing finger = of_bit(pointer.buttons, static_cast<unsigned>(MouseButton::left));
  const bool was_down = finger.was_down && in_area(area, pointer.position - pointer.motion);
  const bool is_down = finger.is_down && in_area(area, pointer.position);
  const bool landed = finger.pressed && in_area(area, pointer.pressed_at);
  return {was_down, is_down, is_down || landed, landed || (is_down && !was_down),
          (was_down || landed) && !is_down};
}

}  // namespace

Pressing either(Pressing a, Pressing b) {
  const auto is_steady = [](Pressing one) { return one.held && !one.pressed; };
  const auto stays_down = [](Pressing one) { return one.is_down && !one.released; };
  return {a.was_down || b.was_down, a.is_down || b.is_down, a.held || b.held,
          (a.pressed || b.pressed) && !is_steady(a) && !is_steady(b),
          (a.released || b.released) && !stays_down(a) && !stays_down(b)};
}

Pressing pressing(const InputButton& button, const Input& input) {
  using Kind = InputButton::Kind;
  Pressing any;
  switch (button.kind) {
    case Kind::key: return of_key(input.keys, button.code);
    case Kind::scan_code: return of_key(input.scan_codes, button.code);
    case Kind::mouse: return of_bit(input.pointer().buttons, button.code);
    case Kind::wheel: return of_wheel(input.wheel, static_cast<WheelTurn>(button.code));
    case Kind::pad:
      for (std::size_t pad = 0; pad < input.gamepads.size(); ++pad) {
        if (button.device != any_pad && button.device != pad) continue;
        const Buttons& buttons = input.gamepads[pad].buttons;
        if (!is_idle(buttons)) any = either(any, of_bit(buttons, button.code));
      }
      break;
    case Kind::touch:
      for (const Pointer& pointer : input.pointers) {
        if (!is_idle(pointer.buttons)) any = either(any, of_touch(pointer, button));
      }
      break;
    case Kind::none: break;
  }
  return any;
}

Pressing pressing(const Chord& chord, const Input& input) {
  if (chord[0].kind == InputButton::Kind::none) return {};
  Pressing all{.was_down = true, .is_down = true, .held = true};
  for (const InputButton& button : chord) {
    if (button.kind == InputButton::Kind::none) break;
    const Pressing one = pressing(button, input);
    all = {all.was_down && one.was_down, all.is_down && one.is_down, all.held && one.held,
           all.pressed || one.pressed, all.released || one.released};
  }
  all.pressed = all.pressed && all.held;
  all.released = all.released && (all.held || all.was_down);
  return all;
}

}  // namespace kohaku::detail
