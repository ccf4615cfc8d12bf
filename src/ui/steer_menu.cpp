// Turns keys, gamepads and pointers into a move of the focus, or a command to one widget.
#include <algorithm>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/input/bindings.hpp>

#include "menu_layout.hpp"
#include "menu_systems.hpp"

namespace kohaku::detail {
namespace {

constexpr Duration first_repeat = 400_ms;
constexpr Duration later_repeats = 100_ms;
// A stick lets go nearer the middle than it takes hold, so that a tremble is not many presses.
constexpr Fixed stick_takes_hold = 0.6;
constexpr Fixed stick_lets_go = 0.4;
constexpr Fixed back_arrow_share = 0.3;  ///< Of a choice's value.

constexpr std::array<InputButton, 3> ups{Key::up, Key::w, PadButton::dpad_up};
constexpr std::array<InputButton, 4> downs{Key::down, Key::s, Key::tab, PadButton::dpad_down};
constexpr std::array<InputButton, 3> lefts{Key::left, Key::a, PadButton::dpad_left};
constexpr std::array<InputButton, 3> rights{Key::right, Key::d, PadButton::dpad_right};
constexpr std::array<InputButton, 4> confirms{Key::enter, Key::space, Key::numpad_enter,
                                              PadButton::a};
constexpr std::array<InputButton, 2> backs{Key::escape, PadButton::b};

/// Unlike an action, each button presses by itself, whatever else is held.
Pressing any_of(std::span<const InputButton> buttons, const Input& input) {
  Pressing any;
  for (const InputButton& button : buttons) {
    const Pressing one = pressing(button, input);
    any.held = any.held || one.held;
    any.pressed = any.pressed || one.pressed;
  }
  return any;
}

struct Steering {
  int held;
  int pressed;
};

Steering steering(Pressing more, Pressing less, PadAxis stick, int before, const Input& input) {
  const Fixed tilt = AxisBinding::stick(stick, {.dead_zone = 0}).value(input);
  const int leaning =
      abs(tilt) > (sign(tilt) == before ? stick_lets_go : stick_takes_hold) ? sign(tilt) : 0;
  if (leaning != 0) return {leaning, leaning == before ? 0 : leaning};
  return {(more.held ? 1 : 0) - (less.held ? 1 : 0),
          (more.pressed ? 1 : 0) - (less.pressed ? 1 : 0)};
}

/// The direction that is pressed in this step, or has been held long enough to repeat.
Point take_direction(MenuState& menu, const Input& input, Duration delta) {
  const Steering x = steering(any_of(rights, input), any_of(lefts, input), PadAxis::left_x,
                              menu.steering.x, input);
  const Steering y =
      steering(any_of(downs, input), any_of(ups, input), PadAxis::left_y, menu.steering.y, input);
  menu.steering = {x.held, y.held};
  if (x.pressed != 0 || y.pressed != 0) {
    menu.repeat_in = first_repeat;
    return {x.pressed, y.pressed};
  }
  if (menu.steering == Point() || menu.widgets.empty()) menu.repeat_in.reset();
  if (!menu.repeat_in) return {};
  *menu.repeat_in -= delta;
  if (*menu.repeat_in > Duration()) return {};
  menu.repeat_in = later_repeats;
  return menu.steering;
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
  const int notches = sign(input.wheel.y) * abs(input.wheel.y).ceil();
  move_focus(menu, *focused, direction.y - notches);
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

    const WidgetKind kind = menu_.widgets[widget].kind;
    const Box row = layout_.box(widget);
    const Box value = layout_.value(row);
    const Fixed width = max(value.size().x, Fixed::from_raw(1));
    const Fixed level = clamp(pointer.position.x - value.min.x, 0, width) / width;
    const auto is_near_value = [&](Vec2 point) {
      return point.x >= value.min.x - layout_.line() / 2;
    };

    if (kind == WidgetKind::slider) {
      if (is_near_value(pointer.pressed_at)) menu_.command = {.widget = widget, .level = level};
    } else if (pointer.released() && row.contains(pointer.position)) {
      const bool goes_back =
          kind == WidgetKind::choice && is_near_value(pointer.position) && level < back_arrow_share;
      menu_.command = {widget, !goes_back, static_cast<std::int8_t>(goes_back ? -1 : 0)};
    }
  }

  MenuState& menu_;
  const MenuLayout& layout_;
};

}  // namespace

void steer_menu(MenuState& menu, const MenuTheme& theme, const ViewBox& view, const Input& input,
                const Time& time, const StateStack* stack, Writer<MenuEvent> events) {
  follow_stack(menu, stack);
  menu.command = {};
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
