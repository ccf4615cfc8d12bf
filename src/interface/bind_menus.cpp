// Lets the game's own axes and actions work its menus.
#include "scroll_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

detail::MenuButtons read_controls(const MenuControls& names, const detail::BoundNames& bound,
                                  const Input& input) {
  const Controls controls = Controls::from_parameters(input, bound);
  const auto action = [&](std::string_view name) {
    if (name.empty() || !controls.held(name)) return detail::Pressing();
    return detail::Pressing{.held = true, .pressed = controls.pressed(name)};
  };
  const auto axis = [&](std::string_view name) { return name.empty() ? 0 : controls.axis(name); };
  return {.left = action(names.left),
          .right = action(names.right),
          .up = action(names.up),
          .down = action(names.down),
          .confirm = action(names.confirm),
          .back = action(names.back),
          .tilt = {axis(names.x_axis), axis(names.y_axis) * (names.y_is_up ? -1 : 1)}};
}

}  // namespace

void bind_menus(App& app, const MenuControls& controls) {
  if (detail::MenuExtras* extras = detail::MenuExtras::of(app)) {
    extras->names = controls;
    extras->read_controls = read_controls;
  }
}

}  // namespace kohaku
