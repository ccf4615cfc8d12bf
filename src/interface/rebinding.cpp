// The rows that wait for a button, and the reading of `Controls` through the player's changes.
#include <algorithm>
#include <kohaku/interface/detail/menu_input.hpp>
#include <kohaku/save/save.hpp>

#include "../ui/view_box.hpp"
#include "moved_buttons.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::ButtonChanges;
using detail::ButtonPress;
using detail::RebindState;

struct detail::MenuAccess {
  static std::uint8_t next_row(const Menu& menu) { return menu.count(); }
  static bool button(const Menu& menu, std::string_view caption, std::string_view value) {
    return menu.press({.kind = WidgetKind::button, .caption = caption, .value = value});
  }
  static void tell_of_change(const Menu& menu) {
    menu.events_.send({MenuEvent::Kind::value_changed});
  }
};

namespace {

constexpr Duration longest_wait = 5_s;

class ReboundControls final : public detail::Rebound {
 public:
  explicit ReboundControls(const World& world) : world_(&world) {}

  [[nodiscard]] Fixed value(const AxisBinding& binding, const Input& input) const override {
    if (is_muted()) return 0;
    const ButtonChanges& all = changes();
    if (all.keys.empty() && all.pad.empty()) return binding.value(input);
    AxisBinding present = binding;
    present.positive = detail::moved(all, binding.positive);
    present.negative = detail::moved(all, binding.negative);
    return present.value(input);
  }

  [[nodiscard]] detail::Pressing pressing(const Chord& chord, const Input& input) const override {
    if (is_muted()) return {};
    const ButtonChanges& all = changes();
    if (all.keys.empty() && all.pad.empty()) return detail::pressing(chord, input);
    Chord present = chord;
    for (InputButton& button : present) button = detail::moved(all, button);
    return detail::pressing(present, input);
  }

 private:
  [[nodiscard]] bool is_muted() const { return world_->resource<RebindState>().takes_input; }
  [[nodiscard]] const ButtonChanges& changes() const { return world_->resource<ButtonChanges>(); }

  const World* world_;
};

using PressKind = ButtonPress::Kind;

detail::Pressing pressing_of(ButtonPress press, const Input& input) {
  InputButton button;
  if (press.kind == PressKind::key) button = static_cast<Key>(press.code);
  if (press.kind == PressKind::pad) button = static_cast<PadButton>(press.code);
  return detail::pressing(button, input);
}

/// The last key or button with a name that went down in this step.
ButtonPress latest_press(Reader<InputEvent> events, const Input& input) {
  ButtonPress latest;
  for (const InputEvent& event : events) {
    ButtonPress press{PressKind::none, event.code};
    if (event.kind == InputKind::key_down && static_cast<Key>(event.code) != Key::unknown) {
      press.kind = PressKind::key;
    }
    if (event.kind == InputKind::pad_down &&
        static_cast<PadButton>(event.code) <= PadButton::guide) {
      press.kind = PressKind::pad;
    }
    // A key that repeats is not pressed again.
    if (pressing_of(press, input).pressed) latest = press;
  }
  return latest;
}

bool cancels(const Input& input) {
  return input.pressed(Key::escape) ||
         detail::pressing(InputButton(PadButton::start), input).pressed ||
         std::ranges::any_of(input.pointers, [](const Pointer& one) { return one.pressed(); });
}

/// It claims `Input` as `Rebinder` does.
void await_button(RebindState& state, detail::MenuInput& menu, Input& input,
                  Reader<InputEvent> events, const detail::ViewBox& view) {
  const ButtonPress press = latest_press(events, input);
  if (press.kind != PressKind::none) state.pad_in_use = press.kind == PressKind::pad;
  if (state.wait && !std::exchange(state.wait->was_shown, false)) state.wait.reset();
  // The chosen button must not start its new work, such as moving the focus, while it is still
  // down.
  const detail::Pressing chosen = pressing_of(state.press, input);
  if (!chosen.is_down || chosen.pressed) state.press = {};
  if (state.wait) state.press = press;
  state.takes_input = state.wait || state.press.kind != PressKind::none;
  menu.is_taken = state.takes_input;
  if (state.wait && (cancels(input) || count_down(state.wait->left, view.step()))) {
    state.wait.reset();
  }
}

}  // namespace

bool Rebinder::row(std::string_view text, const Control& control, std::string_view name) const {
  const ButtonNames names = ButtonNames::from_parameters(*bound_, *changes_, *state_);
  const std::uint8_t index = detail::MenuAccess::next_row(menu_);
  const std::optional<Key> key = names.key(control);
  const std::optional<PadButton> pad_button = names.pad_button(control);
  std::optional<detail::ButtonWait>& wait = state_->wait;

  bool has_changed = false;
  const auto take = [&]<class Code>(Code present) {
    const auto pressed = static_cast<Code>(state_->press.code);
    wait.reset();
    has_changed = present != pressed && detail::trade(*changes_, *bound_, present, pressed);
  };
  if (wait && wait->row == index) {
    wait->was_shown = true;
    if (key && state_->press.kind == PressKind::key) take(*key);
    if (pad_button && state_->press.kind == PressKind::pad) take(*pad_button);
  }
  if (has_changed) detail::MenuAccess::tell_of_change(menu_);

  ButtonNames::Name shown;
  if (wait && wait->row == index) {
    shown.append("... ", wait->left.seconds().ceil());
    name = shown;
  } else if (name.empty()) {
    shown = names.name(control);
    name = shown;
  }
  if (detail::MenuAccess::button(menu_, text, name) && (key || pad_button)) {
    wait = {index, longest_wait};
  }
  return has_changed;
}

void rebinding(App& app) {
  app.add(scrolling_menus);
  keep_saved<ButtonChanges>(app);
  app.insert_resource(RebindState{});
  auto* bound = static_cast<detail::BoundNames*>(
      app.services().obtain(detail::service_type<detail::BoundNames>));
  const auto* rebound = app.arena().make<ReboundControls>(app.world());
  app.require_memory(bound != nullptr && rebound != nullptr, "rebinding");
  if (bound != nullptr) bound->rebound = rebound;
  app.on_step("await_button", await_button).in_stage(Stage::input).after("input");
}

}  // namespace kohaku
