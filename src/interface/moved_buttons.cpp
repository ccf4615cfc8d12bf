#include "moved_buttons.hpp"

#include <algorithm>

#include "../controls/families.hpp"
#include "../input/scan_codes.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// A button that is not listed stays, unless another has taken its place, as happens to one that a
/// later version of the game binds. It then gets the place that was left free.
template <class Changes, class Code>
Code place_of(const Changes& changes, Code code) {
  using Change = typename Changes::value_type;
  const auto own = std::ranges::find(changes, code, &Change::from);
  if (own != changes.end()) return own->to;
  for (std::size_t tried = 0; tried < changes.size(); ++tried) {
    const auto taker = std::ranges::find(changes, code, &Change::to);
    if (taker == changes.end()) break;
    code = taker->from;
  }
  return code;
}

void each_button(const BoundNames& bound, FunctionRef<void(const InputButton&)> visit) {
  bound_actions.each(bound, [&](std::string_view /*name*/, const Chord& chord) {
    for (const InputButton& button : chord) visit(button);
  });
  bound_axes.each(bound, [&](std::string_view /*name*/, const AxisBinding& axis) {
    visit(axis.positive);
    visit(axis.negative);
  });
}

/// The list is made anew from the buttons that are bound, so it never grows beyond their number.
template <class Changes, class Code>
bool trade_in(Changes& changes, const BoundNames& bound, Code one, Code other,
              std::optional<Code> (*as_code)(const InputButton&)) {
  using Change = typename Changes::value_type;
  Changes next;
  bool fits = true;
  each_button(bound, [&](const InputButton& button) {
    const std::optional<Code> from = as_code(button);
    if (!from || std::ranges::find(next, *from, &Change::from) != next.end()) return;
    Code to = place_of(changes, *from);
    if (to == one || to == other) to = to == one ? other : one;
    if (to != *from) fits = next.push_back({*from, to}) && fits;
  });
  if (fits) changes = next;
  return fits;
}

}  // namespace

std::optional<Key> as_key(const InputButton& button) {
  Key key = Key::unknown;
  if (button.kind == InputButton::Kind::key) key = static_cast<Key>(button.code);
  if (button.kind == InputButton::Kind::scan_code) key = usual_key(button.code);
  return key != Key::unknown ? std::optional(key) : std::nullopt;
}

std::optional<PadButton> as_pad_button(const InputButton& button) {
  if (button.kind != InputButton::Kind::pad) return std::nullopt;
  return static_cast<PadButton>(button.code);
}

InputButton moved(const ButtonChanges& changes, InputButton button) {
  if (const auto pad = as_pad_button(button)) return {place_of(changes.pad, *pad), button.device};
  if (const auto key = as_key(button)) {
    // A scan code that has not moved goes on following the place, on any layout.
    const Key now = place_of(changes.keys, *key);
    if (now != *key) return now;
  }
  return button;
}

bool trade(ButtonChanges& changes, const BoundNames& bound, Key one, Key other) {
  return trade_in(changes.keys, bound, one, other, as_key);
}

bool trade(ButtonChanges& changes, const BoundNames& bound, PadButton one, PadButton other) {
  return trade_in(changes.pad, bound, one, other, as_pad_button);
}

}  // namespace kohaku::detail
