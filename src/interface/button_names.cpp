// What the player has to press for a control, and what that is called.
#include <algorithm>
#include <array>

#include "../controls/families.hpp"
#include "moved_buttons.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

using Name = ButtonNames::Name;

struct KeyLabel {
  Key key;
  const char* label;
};

/// The keys whose names in files are not what a player would call them.
constexpr std::array<KeyLabel, 27> key_labels{{{Key::left, "←"},
                                               {Key::right, "→"},
                                               {Key::up, "↑"},
                                               {Key::down, "↓"},

                                               {Key::enter, "Enter"},
                                               {Key::escape, "Esc"},
                                               {Key::backspace, "Backspace"},
                                               {Key::caps_lock, "Caps Lock"},
                                               {Key::left_shift, "L Shift"},
                                               {Key::right_shift, "R Shift"},
                                               {Key::left_control, "L Ctrl"},
                                               {Key::right_control, "R Ctrl"},
                                               {Key::left_alt, "L Alt"},
                                               {Key::right_alt, "R Alt"},
                                               {Key::page_up, "Page Up"},
                                               {Key::page_down, "Page Down"},
                                               {Key::comma, ","},
                                               {Key::period, "."},
                                               {Key::slash, "/"},
                                               {Key::backslash, "\\"},
                                               {Key::semicolon, ";"},
                                               {Key::apostrophe, "'"},
                                               {Key::left_bracket, "["},
                                               {Key::right_bracket, "]"},
                                               {Key::minus, "-"},
                                               {Key::equals, "="},
                                               {Key::grave, "`"}}};

/// In the order of `PadButton`.
constexpr std::array pad_labels{"A",  "B",  "X",  "Y",  "↑",    "↓",     "←",    "→",
                                "LB", "RB", "LS", "RS", "Back", "Start", "Guide"};
static_assert(pad_labels.size() == static_cast<std::size_t>(PadButton::guide) + 1);

Name name_of(Key key) {
  const auto own = std::ranges::find(key_labels, key, &KeyLabel::key);
  if (own != key_labels.end()) return Name(own->label);
  const char* in_files = type_of<Key>().name_of(static_cast<std::int64_t>(key));
  std::string_view name = in_files != nullptr ? in_files : "?";
  if (name.starts_with("Key")) name.remove_prefix(3);
  return Name(name);
}

Name name_of(PadButton button) {
  const auto index = static_cast<std::size_t>(button);
  Name name = "Pad ";
  name.append(index < pad_labels.size() ? pad_labels[index] : "?");
  return name;
}

/// Visits the control's bindings that are one button.
void each_single(const detail::BoundNames& bound, const Control& control,
                 FunctionRef<void(const InputButton&)> visit) {
  if (control.end == 0) {
    return detail::bound_actions.each_named(bound, control.name, [&](const Chord& chord) {
      if (chord[1].kind == InputButton::Kind::none) visit(chord[0]);
    });
  }
  detail::bound_axes.each_named(bound, control.name, [&](const AxisBinding& axis) {
    visit(control.end > 0 ? axis.positive : axis.negative);
  });
}

}  // namespace

std::optional<Key> ButtonNames::key(const Control& control) const {
  std::optional<Key> first;
  each_single(*bound_, control, [&](const InputButton& button) {
    if (!first) first = detail::as_key(detail::moved(*changes_, button));
  });
  return first;
}

std::optional<PadButton> ButtonNames::pad_button(const Control& control) const {
  std::optional<PadButton> first;
  each_single(*bound_, control, [&](const InputButton& button) {
    if (!first) first = detail::as_pad_button(detail::moved(*changes_, button));
  });
  return first;
}

Name ButtonNames::name(const Control& control) const {
  const std::optional<Key> on_keyboard = key(control);
  const std::optional<PadButton> on_pad = pad_button(control);
  if (on_pad && (pad_in_use() || !on_keyboard)) return name_of(*on_pad);
  return on_keyboard ? name_of(*on_keyboard) : Name("-");
}

}  // namespace kohaku
