// Turns the levels of GPIO pins into presses and turns, for a port to post as events.
//
//   if (button.update(now, !read_pin(4))) engine.post(now, InputEvent::key(Key::space,
//   button.down())); if (const int clicks = knob.update(read_pin(5), read_pin(6))) engine.post(now,
//   Turned{clicks});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/math/duration.hpp>

namespace kohaku {

/// Reports a change at once, and then ignores the contact while it bounces.
class DebouncedButton {
 public:
  constexpr DebouncedButton() = default;
  constexpr explicit DebouncedButton(Duration bounce) : bounce_(bounce) {}

  /// True if `down()` has changed.
  [[nodiscard]] bool update(Duration now, bool contact_closed);
  [[nodiscard]] bool down() const { return down_; }

 private:
  Duration bounce_ = 10_ms;
  Duration settled_at_;
  bool down_ = false;
};

/// A quadrature encoder that rests with both pins high, and runs through all four states in a
/// click. A bouncing contact only goes back and forth, which cancels out.
class RotaryEncoder {
 public:
  /// 1 for a click in which `a` led, -1 for one the other way, else 0. It should see every change,
  /// so call it from the pins' interrupt; it makes up for one that it misses.
  [[nodiscard]] int update(bool a, bool b);

 private:
  std::uint8_t phase_ = 0;
  std::int8_t travel_ = 0;  ///< In quarters of a click, since it last rested.
};

}  // namespace kohaku
