// The state of keys, pointers and gamepads in this step.
//
//   void steer(const Input& input, Ship& ship) {
//     if (input.held(Key::left)) ship.heading -= 3_deg;
//     if (input.pressed(Key::space)) ship.firing = true;
//   }
//
// A press and a release between two steps count as held for one step, so no press is missed.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/ecs/events.hpp>
#include <kohaku/input/event.hpp>

namespace kohaku {

/// Up to 32 buttons, a bit each.
struct Buttons {
  std::uint32_t down = 0;
  std::uint32_t went_down = 0;
  std::uint32_t went_up = 0;

  [[nodiscard]] constexpr bool held(unsigned bit) const { return has(down | went_down, bit); }
  [[nodiscard]] constexpr bool pressed(unsigned bit) const { return has(went_down, bit); }
  [[nodiscard]] constexpr bool released(unsigned bit) const { return has(went_up, bit); }

 private:
  static constexpr bool has(std::uint32_t bits, unsigned bit) { return (bits >> bit & 1U) != 0; }
};
KOHAKU_REFLECT(Buttons, down, went_down, went_up);

/// The mouse or a finger, in view units.
struct Pointer {
  Vec2 position{};
  Vec2 motion{};  ///< In this step.
  Buttons buttons{};
  Vec2 pressed_at{};
  std::uint32_t pressed_ms = 0;
  bool wandered = false;  ///< It has gone too far since the press to be a tap.
  /// Its release in this step was not the player's: the touch was cancelled, or the focus lost.
  bool cancelled = false;

  [[nodiscard]] constexpr bool held(MouseButton button = MouseButton::left) const {
    return buttons.held(static_cast<unsigned>(button));
  }
  [[nodiscard]] constexpr bool pressed(MouseButton button = MouseButton::left) const {
    return buttons.pressed(static_cast<unsigned>(button));
  }
  [[nodiscard]] constexpr bool released(MouseButton button = MouseButton::left) const {
    return buttons.released(static_cast<unsigned>(button));
  }
};
KOHAKU_REFLECT(Pointer, position, motion, buttons, pressed_at, pressed_ms, wandered, cancelled);

struct Gamepad {
  bool connected = false;
  Buttons buttons{};
  std::array<Fixed, 6> axes{};

  [[nodiscard]] constexpr bool held(PadButton button) const {
    return buttons.held(static_cast<unsigned>(button));
  }
  [[nodiscard]] constexpr bool pressed(PadButton button) const {
    return buttons.pressed(static_cast<unsigned>(button));
  }
  [[nodiscard]] constexpr bool released(PadButton button) const {
    return buttons.released(static_cast<unsigned>(button));
  }
  /// As the device gave it, with no dead zone.
  [[nodiscard]] constexpr Fixed axis(PadAxis axis) const {
    return axes[static_cast<std::size_t>(axis)];
  }
};
KOHAKU_REFLECT(Gamepad, connected, buttons, axes);

struct Input {
  using Keys = std::array<Buttons, 8>;

  Keys keys{};
  Keys scan_codes{};  ///< The same keys by their place; see `InputButton::scan_code`.
  std::array<Pointer, 5> pointers{};
  std::array<Gamepad, 4> gamepads{};
  Vec2 wheel{};  ///< Notches in this step.

  [[nodiscard]] constexpr bool held(Key key) const { return group(key).held(bit_of(key)); }
  [[nodiscard]] constexpr bool pressed(Key key) const { return group(key).pressed(bit_of(key)); }
  [[nodiscard]] constexpr bool released(Key key) const { return group(key).released(bit_of(key)); }
  /// The mouse, or the first finger.
  [[nodiscard]] constexpr const Pointer& pointer() const { return pointers[0]; }

 private:
  [[nodiscard]] constexpr const Buttons& group(Key key) const {
    return keys[static_cast<unsigned>(key) / 32];
  }
  static constexpr unsigned bit_of(Key key) { return static_cast<unsigned>(key) % 32; }
};
KOHAKU_REFLECT(Input, keys, scan_codes, pointers, gamepads, wheel);

/// An event: a short press that stayed in place.
struct Tap {
  Vec2 position{};
  std::uint8_t pointer = 0;
};
KOHAKU_REFLECT(Tap, position, pointer);

/// An event: a press that ended well away from where it began.
struct Swipe {
  Vec2 from{};
  Vec2 to{};
  std::uint8_t pointer = 0;

  [[nodiscard]] constexpr Vec2 travel() const { return to - from; }
  [[nodiscard]] constexpr bool horizontal() const { return abs(travel().x) >= abs(travel().y); }
};
KOHAKU_REFLECT(Swipe, from, to, pointer);

/// A resource: what counts as a tap or a swipe. Distances are view units.
struct Gestures {
  Duration longest_tap = 350_ms;
  Fixed widest_tap = 16;
  Fixed shortest_swipe = 34;  ///< Along x or along y.
};
KOHAKU_REFLECT(Gestures, longest_tap, widest_tap, shortest_swipe);

namespace detail {
/// Forgets what happened in the last step, and keeps what is held.
void begin_input_step(Input& input);
/// True if the event ends a press of a pointer's main button, which may be a tap or a swipe.
bool apply_input(Input& input, const InputEvent& event, const Gestures& gestures);
/// The system named "input".
void read_input(Reader<InputEvent> events, const Gestures& gestures, Input& input, Writer<Tap> taps,
                Writer<Swipe> swipes);
}  // namespace detail

}  // namespace kohaku
