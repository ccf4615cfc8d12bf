// Turns keys, gamepads and pointers into a move of the focus, or a command to one widget.
#include <algorithm>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/input/bindings.hpp>

#include "menu_layout.hpp"
#include "menu_rows.hpp"
#include "menu_steering.hpp"
#include "menu_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr std::array<InputButton, 3> ups{Key::up, Key::w, PadButton::dpad_up};
constexpr std::array<InputButton, 4> downs{Key::down, Key::s, Key::tab, PadButton::dpad_down};
constexpr std::array<InputButton, 3> lefts{Key::left, Key::a, PadButton::dpad_left};
constexpr std::array<InputButton, 3> rights{Key::right, Key::d, PadButton::dpad_right};
constexpr std::array<InputButton, 4> confirms{Key::enter, Key::space, Key::numpad_enter,
                                              PadButton::a};
constexpr std::array<InputButton, 2> backs{Key::escape, PadButton::b};

/// The direction that is pressed in this step, or has been held long enough to repeat.
Point take_direction(MenuState& menu, const Input& input, Duration delta) {
  const Steering x = steering(any_of(rights, input), any_of(lefts, input),
                              tilt_of(PadAxis::left_x, input), menu.steering.x);
  const Steering y = steering(any_of(downs, input), any_of(ups, input),
                              tilt_of(PadAxis::left_y, input), menu.steering.y);
  menu.steering = {x.held, y.held};
  if (menu.widgets.empty()) return {};
  return repeated(x, y, menu.repeat_in, delta);
}

/// When another state has come to the top, the widgets of the last step are not its own.
void follow_stack(MenuState& menu, const StateStack* stack) {
  if (stack == nullptr || stack->names.empty()) return;
  const std::size_t top = stack->names.size() - 1;
  const std::uint32_t state = name_hash(stack->names.back());
  if (top == menu.top && state == menu.level().state) return;
  menu.top = static_cast<std::uint8_t>(top);
  if (menu.level().state != state) menu.level() = {state, 0};
  std::ranges::fill(std::span(menu.levels).subspan(top + 1), MenuLevel());
  menu.widgets.clear();
}

void move_focus(MenuState& menu, std::uint8_t from, int rows) {
  const std::size_t count = menu.widgets.size();
  std::size_t at = from;
  for (int left = rows < 0 ? -rows : rows; left > 0;) {
    at = (at + (rows < 0 ? count - 1 : 1)) % count;
    if (menu.widgets[at].takes_focus()) --left;
  }
  menu.level().focus = static_cast<std::uint8_t>(at);
}

void apply_buttons(MenuState& menu, const Input& input, Point direction) {
  const std::optional<std::uint8_t> focused = menu.focused();
  if (!focused) return;
  move_focus(menu, *focused, direction.y + notches_down(input));
  const int nudge = direction.y == 0 ? sign(direction.x + input.wheel.x) : 0;
  menu.command = {menu.level().focus, any_of(confirms, input).pressed,
                  static_cast<std::int8_t>(nudge)};
}

class Pointing {
 public:
  Pointing(MenuState& menu, const MenuLayout& layout) : menu_(menu), layout_(layout) {}

  void apply(const Input& input) {
    for (std::uint8_t index = 0; const Pointer& pointer : input.pointers) {
      if (!menu_.grip) approach(pointer, index);
      if (menu_.grip && menu_.grip->pointer == index) hold(pointer, menu_.grip->widget);
      ++index;
    }
  }

 private:
  [[nodiscard]] std::optional<std::uint8_t> widget_at(Vec2 point) const {
    std::optional<std::uint8_t> found;
    for (std::uint8_t i = 0; const Widget& widget : menu_.widgets) {
      if (widget.kind >= WidgetKind::button && layout_.box(i).contains(point)) found = i;
      ++i;
    }
    return found;
  }

  /// A mouse that lies still leaves the focus to the keys.
  void approach(const Pointer& pointer, std::uint8_t index) {
    if (!pointer.pressed() && pointer.motion == Vec2()) return;
    const auto widget = widget_at(pointer.pressed() ? pointer.pressed_at : pointer.position);
    if (!widget) return;
    if (menu_.widgets[*widget].takes_focus()) menu_.level().focus = *widget;
    if (pointer.pressed()) menu_.grip = MenuGrip{index, *widget};
  }

  void hold(const Pointer& pointer, std::uint8_t widget) {
    const bool exists = widget < menu_.widgets.size();
    if (!exists || !pointer.held() || pointer.released()) menu_.grip.reset();
    if (!exists || pointer.cancelled) return;

    const MenuCommand command =
        pointed_command(pointer, menu_.widgets[widget].kind, layout_.box(widget), layout_.line());
    if (command.is_empty()) return;
    menu_.command = command;
    menu_.command.widget = widget;
  }

  MenuState& menu_;
  const MenuLayout& layout_;
};

}  // namespace

void begin_menu(MenuState& menu, const StateStack* stack) {
  follow_stack(menu, stack);
  menu.command = {};
}

void steer_menu(MenuState& menu, const MenuTheme& theme, const ViewBox& view, const Input& input,
                const Time& time, const StateStack* stack, Writer<MenuEvent> events) {
  begin_menu(menu, stack);
  menu.back = any_of(backs, input).pressed;
  const Point direction =
      take_direction(menu, input, old_rules::time_never_stops.applies() ? time.delta : view.step());
  if (menu.widgets.empty()) {
    menu.grip.reset();
    menu.repeat_in.reset();
    return;
  }
  const std::optional<std::uint8_t> focused = menu.focused();
  if (!menu.grip) apply_buttons(menu, input, direction);
  const MenuLayout layout(menu, theme, view.box());
  Pointing(menu, layout).apply(input);
  if (menu.focused() != focused) events.send({MenuEvent::Kind::focus_moved});
  menu.widgets.clear();
}

}  // namespace kohaku::detail
