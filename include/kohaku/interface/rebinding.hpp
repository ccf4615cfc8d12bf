// Rows of a menu in which the player gives a control another key or gamepad button.
//
//   app.add(rebinding);
//
//   static void on_step(Menu menu, Rebinder rebinder, States states) {
//     menu.heading("Controls");
//     rebinder.row("Left", {"run", -1});
//     rebinder.row("Right", {"run", 1});
//     rebinder.row("Jump", {"jump"});
//     if (menu.button("Reset")) rebinder.reset();
//     if (menu.button("Back") || menu.back()) states.pop();
//   }
//
// A pressed row waits for the next key or button. If that one is in use, the two trade places.
// Escape, Start, a tap or five seconds cancel. `Controls` follows the changes, and they are saved.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/controls/controls.hpp>
#include <kohaku/interface/control.hpp>
#include <kohaku/interface/detail/button_changes.hpp>
#include <kohaku/interface/scrolling_menu.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

/// A parameter of any system: what the player has to press for a control. Of its bindings, that is
/// the first which is a single key, or a single button of a gamepad.
class ButtonNames {
 public:
  using Name = Text<22>;

  [[nodiscard]] static ButtonNames from_parameters(const detail::BoundNames& bound,
                                                   const detail::ButtonChanges& changes,
                                                   const detail::RebindState& state) {
    return {bound, changes, state};
  }

  /// In English, such as "Space", "←" or "Pad A": of the gamepad if `pad_in_use`, and otherwise of
  /// the keyboard. A control that has a button on only one of them gives that, and on neither a
  /// dash.
  [[nodiscard]] Name name(const Control& control) const;

  // For names or pictures of the game's own.
  [[nodiscard]] std::optional<Key> key(const Control& control) const;
  [[nodiscard]] std::optional<PadButton> pad_button(const Control& control) const;
  /// Whether a gamepad's button was pressed since the last key.
  [[nodiscard]] bool pad_in_use() const { return state_->pad_in_use; }

 private:
  ButtonNames(const detail::BoundNames& bound, const detail::ButtonChanges& changes,
              const detail::RebindState& state)
      : bound_(&bound), changes_(&changes), state_(&state) {}

  const detail::BoundNames* bound_;
  const detail::ButtonChanges* changes_;
  const detail::RebindState* state_;
};

/// A parameter of step systems, beside `Menu`.
class Rebinder {
 public:
  /// It claims `Input` so that no system reads `Controls` on another thread while they change.
  [[nodiscard]] static Rebinder from_parameters(Menu menu, const detail::BoundNames& bound,
                                                detail::ButtonChanges& changes,
                                                detail::RebindState& state, Input& /*claimed*/) {
    return {menu, bound, changes, state};
  }

  /// Adds a row with the text and the name of the control's button, or `name` if one is given.
  /// True in the step in which the player changes the button.
  // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the row
  bool row(std::string_view text, const Control& control, std::string_view name = {}) const;
  /// Gives every control the buttons that the game bound.
  void reset() const { *changes_ = {}; }
  /// Whether a row waits for a button. Meanwhile the menu and `Controls` take no input.
  [[nodiscard]] bool is_waiting() const { return state_->wait.has_value(); }

 private:
  Rebinder(Menu menu, const detail::BoundNames& bound, detail::ButtonChanges& changes,
           detail::RebindState& state)
      : menu_(menu), bound_(&bound), changes_(&changes), state_(&state) {}

  Menu menu_;
  const detail::BoundNames* bound_;
  detail::ButtonChanges* changes_;
  detail::RebindState* state_;
};

/// A bundle: adds `scrolling_menus` and the system "await_button" (input), and keeps the player's
/// changes in the game's save.
void rebinding(App& app);

}  // namespace kohaku
