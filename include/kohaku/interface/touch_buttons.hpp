// Buttons on the screen, which `Controls` reads like any others. The game draws them.
//
//   bind_touch(app, {Box::at({0, 176}, {56, 64}), {"run", -1}});
//   bind_touch(app, {Box::at({56, 176}, {56, 64}), {"run", 1}});
//   bind_touch(app, {Box::at({256, 176}, {64, 64}), {"jump"}});
//
//   void draw_buttons(TouchButtons buttons, Canvas& canvas) {
//     if (!buttons.in_use()) return;
//     buttons.each([&](const TouchButton& button, bool held) {
//       canvas.outline(button.box, Color::white(), held ? 3 : 1);
//     });
//   }
//
// A button is held while any finger is on it, wherever that finger came down.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/function_ref.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/interface/control.hpp>

namespace kohaku {

struct TouchButton {
  Box box{};  ///< In whole view units, without its right and bottom edges.
  Control control{};
  int picture = 0;  ///< For the game's drawing, such as the frame of a sheet.
};

/// Adds a button, and with the first one the system "note_touch" (input).
void bind_touch(App& app, const TouchButton& button);

namespace detail {

/// A resource.
struct TouchUse {
  bool is_latest = false;
};
KOHAKU_REFLECT(TouchUse, is_latest);

struct BoundTouches {
  static constexpr ServiceInfo service{"TouchButtons", true};

  struct Link {
    TouchButton button;
    Link* next;
  };
  Link* first = nullptr;
};

}  // namespace detail

/// A parameter of any system.
class TouchButtons {
 public:
  [[nodiscard]] static TouchButtons from_parameters(const Input& input, const detail::TouchUse& use,
                                                    const detail::BoundTouches& bound) {
    return {input, use, bound};
  }

  /// True from a touch or a click until a key or a gamepad is next used.
  [[nodiscard]] bool in_use() const { return use_->is_latest; }
  /// In the order of their binding.
  void each(FunctionRef<void(const TouchButton& button, bool held)> visit) const;

 private:
  TouchButtons(const Input& input, const detail::TouchUse& use, const detail::BoundTouches& bound)
      : input_(&input), use_(&use), bound_(&bound) {}

  const Input* input_;
  const detail::TouchUse* use_;
  const detail::BoundTouches* bound_;
};

}  // namespace kohaku
