// What an axis or an action listens to, and the asset that a bindings file is baked into.
// controls/controls.hpp gives these their names in a game.
//
//   Chord{Key::left_control, Key::s}
//   AxisBinding::buttons(Key::right, Key::left)
//   AxisBinding::stick(PadAxis::left_y, {.pad = 1, .invert = true})
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/input/input.hpp>
#include <kohaku/pack/handle.hpp>
#include <span>
#include <string_view>

namespace kohaku {

// Packs hold these types as they lie in memory, so new values go at the end.

/// In place of a gamepad's number.
inline constexpr std::uint8_t any_pad = 255;

enum class WheelTurn : std::uint8_t { up, down, left, right };
enum class Dimension : std::uint8_t { x, y };

/// Anything that is either down or up.
struct InputButton {
  enum class Kind : std::uint8_t { none, key, scan_code, mouse, wheel, pad, touch };

  Kind kind = Kind::none;
  std::uint8_t device = 0;
  std::uint16_t code = 0;
  std::array<std::int16_t, 4> edges{};  ///< Of a touch area: left, top, right and bottom.

 private:
  // It stands before its users, or clang cannot evaluate them as constants.
  template <class Code>
  constexpr InputButton(Kind its_kind, Code its_code)
      : kind(its_kind), code(static_cast<std::uint16_t>(its_code)) {}

 public:
  constexpr InputButton() = default;
  constexpr InputButton(Key key) : InputButton(Kind::key, key) {}
  constexpr InputButton(MouseButton button) : InputButton(Kind::mouse, button) {}
  constexpr InputButton(PadButton button, std::uint8_t pad = any_pad)
      : InputButton(Kind::pad, button) {
    device = pad;
  }

  /// A key by its place, whatever the layout: Linux's numbers, in which W is 17.
  [[nodiscard]] static constexpr InputButton scan_code(std::uint8_t number) {
    return {Kind::scan_code, number};
  }
  /// Down for each step in which the wheel turns that way.
  [[nodiscard]] static constexpr InputButton wheel(WheelTurn direction) {
    return {Kind::wheel, direction};
  }
  /// Down while any finger, or the mouse, is held in that part of the view, in whole units.
  [[nodiscard]] static constexpr InputButton touch(const Box& area) {
    const auto edge = [](Fixed place) { return static_cast<std::int16_t>(place.floor()); };
    InputButton button(Kind::touch, 0);
    button.edges = {edge(area.min.x), edge(area.min.y), edge(area.max.x), edge(area.max.y)};
    return button;
  }
};

/// Up to four buttons that must all be down. An empty chord never is.
using Chord = std::array<InputButton, 4>;

struct StickOptions {
  std::uint8_t pad = any_pad;
  bool invert = false;
  Fixed dead_zone = 0.2;  ///< From 0 up to 1. The travel beyond it is spread over the whole range.
};

struct AxisBinding {
  enum class Kind : std::uint8_t { buttons, stick, mouse, wheel, drag };

  Kind kind = Kind::buttons;
  std::uint8_t device = 0;
  std::uint8_t code = 0;  ///< A `PadAxis` or a `Dimension`.
  std::uint8_t flag = 0;  ///< A stick is inverted; a mouse may pass 1.
  Fixed range{};          ///< A dead zone or a radius.
  InputButton positive{};
  InputButton negative{};

  /// 1, -1, or 0 when both or neither are held.
  [[nodiscard]] static constexpr AxisBinding buttons(InputButton positive, InputButton negative) {
    return {.positive = positive, .negative = negative};
  }
  [[nodiscard]] static constexpr AxisBinding stick(PadAxis axis, const StickOptions& options = {}) {
    return {Kind::stick, options.pad, static_cast<std::uint8_t>(axis), options.invert,
            options.dead_zone};
  }
  /// The mouse's motion in this step, right and down; `radius` view units of it make 1.
  [[nodiscard]] static constexpr AxisBinding mouse(Dimension along, Fixed radius,
                                                   bool may_pass_one = false) {
    return {Kind::mouse, 0, static_cast<std::uint8_t>(along), may_pass_one, radius};
  }
  /// The notches of this step, right and up.
  [[nodiscard]] static constexpr AxisBinding wheel(Dimension along = Dimension::y) {
    return {Kind::wheel, 0, static_cast<std::uint8_t>(along)};
  }
  /// A stick under the thumb: how far a finger that came down in `area` has gone, right and down.
  [[nodiscard]] static constexpr AxisBinding drag(const Box& area, Dimension along, Fixed radius) {
    return {Kind::drag, 0, static_cast<std::uint8_t>(along), 0, radius, InputButton::touch(area)};
  }

  /// False for a dead zone outside its range, or a radius that is not above 0.
  [[nodiscard]] bool is_sound() const;
  [[nodiscard]] Fixed value(const Input& input) const;
};

namespace detail {

// In a pack: this header, the axes, the actions, then the names. A name has an entry for each of
// its bindings.
struct BindingsHeader {
  std::uint32_t axes;
  std::uint32_t actions;
};

template <class Binding>
struct PackedBinding {
  std::uint16_t name_offset;
  std::uint16_t name_size;
  Binding binding;
};

/// How a button or a chord stands in this step.
struct Pressing {
  bool was_down = false;
  bool is_down = false;
  bool held = false;  ///< Also if it went down and up again within the step.
  bool pressed = false;
  bool released = false;
};

[[nodiscard]] Pressing pressing(const InputButton& button, const Input& input);
[[nodiscard]] Pressing pressing(const Chord& chord, const Input& input);
/// Of two alternatives: the first to go down presses, and the last to come up releases.
[[nodiscard]] Pressing either(Pressing a, Pressing b);
/// The one of larger magnitude; the first if they are equal.
[[nodiscard]] constexpr Fixed stronger(Fixed a, Fixed b) { return abs(b) > abs(a) ? b : a; }

}  // namespace detail

struct Bindings {
  static constexpr std::uint32_t tag = asset_tag("BIND");

  std::span<const detail::PackedBinding<AxisBinding>> axes;
  std::span<const detail::PackedBinding<Chord>> actions;
  std::string_view names;

  template <class Binding>
  [[nodiscard]] std::string_view name_of(const detail::PackedBinding<Binding>& entry) const {
    return {names.data() + entry.name_offset, entry.name_size};
  }

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Bindings read(Bytes data);
};

}  // namespace kohaku
