// The widgets, as a game sees them.
#include <algorithm>
#include <kohaku/ui/menu.hpp>

#include "menu_systems.hpp"

namespace kohaku {

using detail::MenuCommand;
using detail::Widget;

std::optional<std::uint8_t> detail::MenuState::focused() const {
  std::optional<std::uint8_t> found;
  for (std::uint8_t i = 0; const Widget& widget : widgets) {
    if (widget.takes_focus() && (!found || *found < level().focus)) found = i;
    ++i;
  }
  return found;
}

void Menu::add(Widget widget, std::string_view caption, std::string_view value) const {
  widget.caption_size = static_cast<std::uint8_t>(caption.size());
  if (!widget.text.append(caption, value)) {
    panic(Status(Error::out_of_range, "a widget has room for ", Widget::longest_text,
                 " bytes of text; shorten '", caption, value, "', or use draw_text"));
  }
  if (!state_->widgets.push_back(widget)) {
    panic(Status(Error::out_of_range, "a menu holds ", state_->widgets.size(), " widgets, and '",
                 caption, "' is one more; move some to a state of their own"));
  }
}

MenuCommand Menu::command() const {
  return state_->command.widget == state_->widgets.size() ? state_->command : MenuCommand();
}

void Menu::focus_next() const {
  state_->level().focus = static_cast<std::uint8_t>(state_->widgets.size());
}

bool Menu::press(const Widget& button, std::string_view text) const {
  const bool pressed = command().confirmed;
  add(button, text);
  if (pressed) events_.send({MenuEvent::Kind::button_pressed});
  return pressed;
}

bool Menu::button(std::string_view text) const { return press({.kind = WidgetKind::button}, text); }

bool Menu::button(std::string_view text, const Spot& spot) const {
  const Box box = anchored_in({}, spot.anchor, spot.size).moved(spot.offset);
  return press({.kind = WidgetKind::placed_button, .anchor = spot.anchor, .box = box}, text);
}

std::optional<int> Menu::change(int from, int to) const {
  if (from == to) return std::nullopt;
  events_.send({MenuEvent::Kind::value_changed});
  return to;
}

bool Menu::toggle(std::string_view text, bool& value) const {
  const MenuCommand asked = command();
  const bool wanted = asked.nudge != 0 ? asked.nudge > 0 : value != asked.confirmed;
  add({.kind = WidgetKind::toggle, .level = wanted ? 1 : 0}, text);
  return update(value, change(value ? 1 : 0, wanted ? 1 : 0));
}

std::optional<int> Menu::slide(std::string_view text, int value, int low, int high) const {
  constexpr int most_nudges = 20;
  const MenuCommand asked = command();
  const std::int64_t span = std::max<std::int64_t>(std::int64_t{high} - low, 0);
  const std::int64_t stride = (span + most_nudges - 1) / most_nudges;

  std::int64_t above = std::clamp<std::int64_t>(std::int64_t{value} - low, 0, span);
  if (asked.level) above = (span * asked.level->raw() + Fixed::raw_one / 2) / Fixed::raw_one;
  // Going round lets a board with two buttons, or an encoder with one, reach every value.
  if (asked.confirmed) above = above == span ? 0 : above + stride;
  above = std::clamp<std::int64_t>(above + asked.nudge * stride, 0, span);

  add({.kind = WidgetKind::slider, .level = span == 0 ? 0 : Fixed::ratio(above, span)}, text);
  return asked.is_empty() ? std::nullopt : change(value, static_cast<int>(low + above));
}

bool Menu::slider(std::string_view text, Fixed& value) const {
  constexpr int parts = 10;
  const std::optional<int> changed = slide(text, (clamp(value, 0, 1) * parts).round(), 0, parts);
  if (changed) value = Fixed::ratio(*changed, parts);
  return changed.has_value();
}

std::optional<int> Menu::choose(std::string_view text, int value,
                                std::initializer_list<std::string_view> names) const {
  const auto count = static_cast<int>(names.size());
  if (count == 0) panic(Status(Error::out_of_range, "the choice '", text, "' has no names"));
  const MenuCommand asked = command();
  const int turn = asked.confirmed ? 1 : asked.nudge;
  const int chosen = (std::clamp(value, 0, count - 1) + turn + count) % count;
  add({.kind = WidgetKind::choice}, text, names.begin()[chosen]);
  return turn == 0 ? std::nullopt : change(value, chosen);
}

void menus(App& app) {
  app.add(detail::ViewBox::provide);
  if (app.world().find_resource<MenuTheme>() == nullptr) app.insert_resource(MenuTheme{});
  app.insert_resource(detail::MenuState{});
  app.on_step("steer_menu", detail::steer_menu).in_stage(Stage::early);
  app.on_frame("draw_menu", detail::draw_menu);
}

}  // namespace kohaku
