// Turns keys and gamepads into a direction, a press or a going back.
#include <algorithm>

#include "../ui/menu_steering.hpp"
#include "scroll_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr std::array parts{&MenuButtons::left, &MenuButtons::right,   &MenuButtons::up,
                           &MenuButtons::down, &MenuButtons::confirm, &MenuButtons::back};

/// For each of those parts.
using ButtonTable = std::array<std::array<InputButton, 3>, parts.size()>;

constexpr ButtonTable fixed_buttons{{{Key::left, PadButton::dpad_left},
                                     {Key::right, PadButton::dpad_right},
                                     {Key::up, PadButton::dpad_up},
                                     {Key::down, PadButton::dpad_down},
                                     {Key::enter, Key::numpad_enter, PadButton::a},
                                     {Key::escape, PadButton::b}}};
/// These give way to the game's bindings, and to typing.
constexpr ButtonTable spare_buttons{
    {{Key::a}, {Key::d}, {Key::w}, {Key::s, Key::tab}, {Key::space}, {}}};

void add_buttons(MenuButtons& buttons, const ButtonTable& table, const Input& input) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Pressing more = any_of(table[i], input);
    Pressing& sum = buttons.*parts[i];
    sum.held = sum.held || more.held;
    sum.pressed = sum.pressed || more.pressed;
  }
}

bool is_idle(const MenuButtons& buttons) {
  return buttons.tilt == Vec2() &&
         std::ranges::none_of(parts, [&](auto part) { return (buttons.*part).held; });
}

void forget(Buttons& buttons, unsigned code) {
  const std::uint32_t others = ~(std::uint32_t{1} << (code % 32));
  buttons = {buttons.down & others, buttons.went_down & others, buttons.went_up & others};
}

void forget(Input& input, const InputButton& button) {
  if (button.kind == InputButton::Kind::pad) {
    for (Gamepad& pad : input.gamepads) forget(pad.buttons, button.code);
  } else if (button.kind == InputButton::Kind::key) {
    const unsigned place = usual_scan_code(static_cast<Key>(button.code));
    forget(input.keys[button.code / 32U], button.code);
    forget(input.scan_codes[place / 32], place);
  }
}

/// All that the game's bindings may see of the input, which is what has no fixed meaning here.
Input left_to_game(const Input& input, bool is_typing) {
  Input rest{.gamepads = input.gamepads};
  if (!is_typing) {
    rest.keys = input.keys;
    rest.scan_codes = input.scan_codes;
  }
  for (const auto& part : fixed_buttons) {
    for (const InputButton& button : part) forget(rest, button);
  }
  return rest;
}

}  // namespace

void read_menu_input(MenuInput& asked, const ScrollState& list, const Input& input,
                     const MenuExtras& extras, const BoundNames& bound, const ViewBox& view) {
  const bool is_typing = std::exchange(asked.is_typing, false);
  if (list.rows.empty() && !is_typing) asked.repeat_in.reset();

  MenuButtons buttons;
  if (extras.read_controls != nullptr) {
    buttons = extras.read_controls(extras.names, bound, left_to_game(input, is_typing));
  }
  if (is_idle(buttons) && !is_typing) add_buttons(buttons, spare_buttons, input);
  add_buttons(buttons, fixed_buttons, input);

  const Steering x =
      steering(buttons.right, buttons.left,
               stronger(tilt_of(PadAxis::left_x, input), buttons.tilt.x), asked.held.x);
  const Steering y =
      steering(buttons.down, buttons.up, stronger(tilt_of(PadAxis::left_y, input), buttons.tilt.y),
               asked.held.y);
  asked.held = {x.held, y.held};
  asked.direction = repeated(x, y, asked.repeat_in, view.step());
  asked.confirm = buttons.confirm.pressed;
  // One button may be bound to both.
  asked.back = buttons.back.pressed && !asked.confirm;
  if (asked.is_taken) asked = {.is_taken = true, .held = asked.held};
}

}  // namespace kohaku::detail
