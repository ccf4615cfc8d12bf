// The widgets, as a game sees them.
#include <algorithm>
#include <kohaku/ui/menu.hpp>
#include <kohaku/ui/menu_limits.hpp>

#include "menu_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::MenuCommand;
using detail::NewWidget;
using detail::Widget;

static_assert(Widget::longest_text == longest_menu_text &&
              decltype(detail::MenuState::widgets)::capacity() == most_menu_rows);

std::optional<std::uint8_t> detail::MenuState::focused() const {
  std::optional<std::uint8_t> found;
  for (std::uint8_t i = 0; const Widget& widget : widgets) {
    if (widget.takes_focus() && (!found || *found < level().focus)) found = i;
    ++i;
  }
  return found;
}

Menu::Menu(detail::Context& context)
    : state_(&context.world->resource<detail::MenuState>()),
      rows_(context.services->find<detail::MenuRows>()),
      events_(context) {}

void Menu::add(WidgetKind kind, std::string_view text, Fixed level) const {
  add({.kind = kind, .caption = text, .level = level});
}

void Menu::add(const NewWidget& widget) const {
  if (rows_ != nullptr) return rows_->add(widget);
  Widget kept{widget.kind,  widget.anchor, {}, static_cast<std::uint8_t>(widget.caption.size()),
              widget.level, widget.box};
  if (!kept.text.append(widget.caption, widget.value)) {
    panic(Status(Error::out_of_range, "a widget has room for 46 bytes of text; shorten '",
                 widget.caption, widget.value, "', or add scrolling_menus"));
  }
  if (!state_->widgets.push_back(kept)) {
    panic(Status(Error::out_of_range, "a menu holds 12 widgets, and '", widget.caption,
                 "' is one more; add scrolling_menus"));
  }
}

std::uint8_t Menu::count() const {
  return rows_ != nullptr ? rows_->count() : static_cast<std::uint8_t>(state_->widgets.size());
}

MenuCommand Menu::command() const {
  return state_->command.widget == count() ? state_->command : MenuCommand();
}

void Menu::focus_next() const { state_->level().focus = count(); }

bool Menu::press(const NewWidget& button) const {
  const bool pressed = command().confirmed;
  add(button);
  if (pressed) events_.send({MenuEvent::Kind::button_pressed});
  return pressed;
}

bool Menu::button(std::string_view text) const {
  return press({.kind = WidgetKind::button, .caption = text});
}

bool Menu::button(std::string_view text, const Spot& spot) const {
  const Box box = anchored_in({}, spot.anchor, spot.size).moved(spot.offset);
  return press(
      {.kind = WidgetKind::placed_button, .anchor = spot.anchor, .caption = text, .box = box});
}

std::optional<int> Menu::change(int from, int to) const {
  if (from == to) return std::nullopt;
  events_.send({MenuEvent::Kind::value_changed});
  return to;
}

bool Menu::toggle(std::string_view text, bool& value) const {
  const MenuCommand asked = command();
  const bool wanted = asked.nudge != 0 ? asked.nudge > 0 : value != asked.confirmed;
  add(WidgetKind::toggle, text, wanted ? 1 : 0);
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

  add(WidgetKind::slider, text, span == 0 ? 0 : Fixed::ratio(above, span));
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
  add({.kind = WidgetKind::choice, .caption = text, .value = names.begin()[chosen]});
  return turn == 0 ? std::nullopt : change(value, chosen);
}

void detail::menu_resources(App& app) {
  app.add(ViewBox::provide);
  if (app.world().find_resource<MenuTheme>() == nullptr) app.insert_resource(MenuTheme{});
  app.insert_resource(MenuState{});
}

void menus(App& app) {
  if (app.services().find<detail::MenuRows>() != nullptr) return;  // They scroll.
  detail::menu_resources(app);
  app.on_step("steer_menu", detail::steer_menu).in_stage(Stage::early);
  app.on_frame("draw_menu", detail::draw_menu);
}

}  // namespace kohaku
