#include <kohaku/input/input.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// A replayed event may hold anything, so places are kept where sums of them cannot overflow.
constexpr Box reach{{-8192, -8192}, {8192, 8192}};

/// A repeated press, or a release of what is not down, changes nothing.
void set(Buttons& buttons, unsigned bit, bool down) {
  const std::uint32_t mask = std::uint32_t{1} << (bit % 32);
  if (((buttons.down & mask) != 0) == down) return;
  buttons.down ^= mask;
  (down ? buttons.went_down : buttons.went_up) |= mask;
}

void let_go(Buttons& buttons) {
  buttons.went_up |= buttons.down;
  buttons.down = 0;
}

void cancel(Pointer& pointer) {
  pointer.cancelled = pointer.cancelled || pointer.buttons.down != 0;
  let_go(pointer.buttons);
}

void let_go(Gamepad& pad) {
  let_go(pad.buttons);
  pad.axes = {};
}

template <class Visit>
void each_group(Input& input, Visit visit) {
  for (Buttons& keys : input.keys) visit(keys);
  for (Buttons& keys : input.scan_codes) visit(keys);
  for (Pointer& pointer : input.pointers) visit(pointer.buttons);
  for (Gamepad& pad : input.gamepads) visit(pad.buttons);
}

bool apply(Pointer& pointer, const InputEvent& event, const Gestures& gestures) {
  if (event.kind == InputKind::pointer_cancel) {
    cancel(pointer);
    return false;
  }
  const Vec2 position = reach.nearest(event.position);
  const bool was_down = (pointer.buttons.down & 1U) != 0;
  const bool is_main = event.code == static_cast<std::uint8_t>(MouseButton::left);
  if (event.kind != InputKind::pointer_down) {
    pointer.motion = reach.nearest(pointer.motion + (position - pointer.position));
  }
  pointer.position = position;
  if (was_down && length_squared(position - pointer.pressed_at) > square(gestures.widest_tap)) {
    pointer.wandered = true;
  }
  if (event.kind == InputKind::pointer_move) return false;

  const bool down = event.kind == InputKind::pointer_down;
  set(pointer.buttons, event.code, down);
  if (is_main && down && !was_down) {
    pointer.pressed_at = position;
    pointer.pressed_ms = event.time_ms;
    pointer.wandered = false;
  }
  return is_main && !down && was_down;
}

void apply_key(Input& input, const InputEvent& event) {
  const bool down = event.kind == InputKind::key_down;
  set(input.keys[event.code / 32U], event.code, down);
  // Scripts and boards name only the key.
  const unsigned place =
      event.scan_code != 0 ? event.scan_code : usual_scan_code(static_cast<Key>(event.code));
  if (place != 0 && place / 32 < input.scan_codes.size()) {
    set(input.scan_codes[place / 32], place, down);
  }
}

void apply(Gamepad& pad, const InputEvent& event) {
  pad.connected = event.kind != InputKind::pad_disconnected;
  if (!pad.connected) let_go(pad);
  if (event.kind == InputKind::pad_down || event.kind == InputKind::pad_up) {
    set(pad.buttons, event.code, event.kind == InputKind::pad_down);
  }
  if (event.kind == InputKind::pad_axis && event.code < pad.axes.size()) {
    pad.axes[event.code] = clamp(event.position.x, -1, 1);
  }
}

}  // namespace

void begin_input_step(Input& input) {
  each_group(input, [](Buttons& buttons) { buttons.went_down = buttons.went_up = 0; });
  for (Pointer& pointer : input.pointers) {
    pointer.motion = {};
    pointer.cancelled = false;
  }
  input.wheel = {};
}

bool apply_input(Input& input, const InputEvent& event, const Gestures& gestures) {
  if (event.kind == InputKind::key_down || event.kind == InputKind::key_up) {
    apply_key(input, event);
  } else if (event.is_pointer()) {
    return event.device < input.pointers.size() &&
           apply(input.pointers[event.device], event, gestures);
  } else if (event.kind == InputKind::wheel) {
    input.wheel = reach.nearest(input.wheel + reach.nearest(event.position));
  } else if (event.kind == InputKind::blur) {
    for (Pointer& pointer : input.pointers) cancel(pointer);
    each_group(input, [](Buttons& buttons) { let_go(buttons); });
    for (Gamepad& pad : input.gamepads) let_go(pad);
  } else if (event.device < input.gamepads.size()) {
    apply(input.gamepads[event.device], event);
  }
  return false;
}

void read_input(Reader<InputEvent> events, const Gestures& gestures, Input& input, Writer<Tap> taps,
                Writer<Swipe> swipes) {
  begin_input_step(input);
  for (const InputEvent& event : events) {
    if (!apply_input(input, event, gestures)) continue;
    const Pointer& pointer = input.pointers[event.device];
    const Swipe swipe{pointer.pressed_at, pointer.position, event.device};
    if (max(abs(swipe.travel().x), abs(swipe.travel().y)) >= gestures.shortest_swipe) {
      swipes.send(swipe);
    } else if (!pointer.wandered &&
               Duration::from_milliseconds(event.time_ms - pointer.pressed_ms) <=
                   gestures.longest_tap) {
      taps.send({pointer.position, event.device});
    }
  }
}

}  // namespace kohaku::detail
