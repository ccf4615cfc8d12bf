// Turns the input into a move of the focus, a scroll, or a command to one widget.
#include <algorithm>

#include "../ui/menu_rows.hpp"
#include "../ui/menu_steering.hpp"
#include "scroll_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr int most_notches = 16;
/// A finger that goes this share of the view's shorter side is dragging.
constexpr Fixed drag_share = 0.03;

/// Each state keeps its scroll while it is covered, as "steer_menu" keeps its focus.
void follow_stack(const MenuState& menu, ScrollState& list) {
  bool has_changed = std::exchange(list.top, menu.top) != menu.top;
  for (std::size_t i = 0; i < list.owners.size(); ++i) {
    if (std::exchange(list.owners[i], menu.levels[i].state) == menu.levels[i].state) continue;
    list.scrolls[i] = 0;
    has_changed = true;
  }
  if (has_changed) list.rows.clear();
}

class Scroller {
 public:
  Scroller(MenuState& menu, ScrollState& list, const MenuLook& look)
      : menu_(menu),
        list_(list),
        layout_(list, look),
        scroll_(list.scroll()),
        drag_distance_(min(look.view.size().x, look.view.size().y) * drag_share) {}

  /// The game may have shortened the list, or moved the focus.
  void settle() {
    scroll_ = layout_.clamped(scroll_);
    const auto row = focused();
    if (row && menu_.level().focus != list_.followed) focus(*row);
  }

  void apply_buttons(const MenuInput& asked, const Input& input) {
    if (asked.direction.y != 0) move(asked.direction.y, true);
    const int notches = std::clamp(notches_down(input), -most_notches, most_notches);
    for (int left = notches; left != 0; left -= sign(left)) move(sign(left), layout_.end() == 0);

    const auto row = focused();
    const int nudge = asked.direction.y == 0 ? sign(asked.direction.x + input.wheel.x) : 0;
    if (!row || (!asked.confirm && nudge == 0)) return;
    // What is out of sight is shown first, so that nothing is pressed blindly.
    const bool is_in_sight = layout_.side_of(*row, scroll_) == 0;
    if (is_in_sight) menu_.command = {*row, asked.confirm, static_cast<std::int8_t>(nudge)};
    focus(*row);
  }

  void apply_pointers(const Input& input) {
    for (std::uint8_t index = 0; const Pointer& pointer : input.pointers) {
      if (!list_.grip) approach(pointer, index);
      if (list_.grip && list_.grip->pointer == index) {
        hold(pointer, *list_.grip);
        if (!pointer.held() || pointer.released()) list_.grip.reset();
      }
      ++index;
    }
  }

  [[nodiscard]] std::optional<std::uint8_t> focused() const {
    return list_.focused(menu_.level().focus);
  }

 private:
  using Use = ScrollGrip::Use;

  struct Target {
    std::uint8_t index;
    WidgetKind kind;
    Box box;
  };

  void focus(std::uint8_t row) {
    menu_.level().focus = row;
    scroll_ = layout_.showing(row, scroll_);
  }

  /// One row down, or up if `way` is -1. Text that lies in between goes by a part at a time.
  void move(int way, bool goes_round) {
    std::optional<std::uint8_t> row = focused();
    if (row && layout_.side_of(*row, scroll_) != way) row = list_.next_to_focus(*row, way);
    const Fixed edge = way > 0 ? layout_.end() : 0;
    const Fixed travel = ((row ? layout_.showing(*row, scroll_) : edge) - scroll_) * way;
    if (row && travel <= layout_.sight()) return focus(*row);
    if (travel > 0) {
      scroll_ += min(travel, layout_.sight() / 2) * way;
      return;
    }
    row = list_.next_to_focus(way > 0 ? -1 : static_cast<int>(list_.rows.size()), way);
    if (!row || !goes_round) return;
    menu_.level().focus = *row;
    scroll_ = layout_.end() - edge;
  }

  /// The last of the widgets in sight that `matches`.
  [[nodiscard]] std::optional<Target> find(FunctionRef<bool(const Target&)> matches) const {
    std::optional<Target> found;
    for (const ShownRow& row : list_.window) {
      if (!takes_focus(row.kind) || row.bottom <= scroll_ || row.top >= scroll_ + layout_.sight()) {
        continue;
      }
      Target target{row.index, row.kind, layout_.box(row, scroll_)};
      target.box = {layout_.opening().nearest(target.box.min),
                    layout_.opening().nearest(target.box.max)};
      if (matches(target)) found = target;
    }
    for (const PlacedRow& placed : list_.placed) {
      const Target target{placed.row.index, placed.row.kind, layout_.box(placed)};
      if (matches(target)) found = target;
    }
    return found;
  }

  /// A mouse that lies still leaves the focus to the keys.
  void approach(const Pointer& pointer, std::uint8_t index) {
    if (!pointer.pressed() && pointer.motion == Vec2()) return;
    const Vec2 point = pointer.pressed() ? pointer.pressed_at : pointer.position;
    const auto target = find([&](const Target& one) { return one.box.contains(point); });
    const bool is_placed = target && !takes_focus(target->kind);
    if (target && !is_placed) menu_.level().focus = target->index;

    const bool may_drag = !is_placed && layout_.end() > 0 && layout_.whole().contains(point);
    if (!pointer.pressed() || (!target && !may_drag)) return;
    list_.grip = ScrollGrip{index, may_drag ? Use::undecided : Use::widget,
                            target ? std::optional(target->index) : std::nullopt, point.y};
    list_.grip->is_on_bar = may_drag && point.x > layout_.opening().max.x;
  }

  void hold(const Pointer& pointer, ScrollGrip& grip) {
    if (pointer.cancelled) return;
    const auto target = find([&](const Target& one) { return grip.row == one.index; });
    if (grip.use == Use::undecided) {
      const Vec2 travel = pointer.position - pointer.pressed_at;
      const bool is_slider = target && target->kind == WidgetKind::slider;
      if (is_slider && abs(travel.x) > max(abs(travel.y), drag_distance_)) {
        grip.use = Use::widget;
      } else if (abs(travel.y) > drag_distance_) {
        grip.use = Use::drag;
      }
    }

    if (grip.use == Use::drag) {
      drag((pointer.position.y - std::exchange(grip.last_y, pointer.position.y)) / layout_.line(),
           grip.is_on_bar);
    } else if (target && (grip.use == Use::widget || pointer.released())) {
      menu_.command = pointed_command(pointer, target->kind, target->box, layout_.line());
      menu_.command.widget = target->index;
    }
  }

  /// The list goes with the finger, unless the finger has the bar.
  void drag(Fixed lines, bool is_on_bar) {
    const Fixed sight = layout_.sight();
    if (sight <= 0) return;
    const Fixed by = is_on_bar ? clamp(lines, -sight, sight) / sight * list_.length : -lines;
    scroll_ = layout_.clamped(scroll_ + by);
  }

  MenuState& menu_;
  ScrollState& list_;
  ScrollLayout layout_;
  Fixed& scroll_;
  Fixed drag_distance_;
};

void start_list(ScrollState& list, const MenuLook& look) {
  list.rows.clear();
  list.length = 0;
  list.heading.reset();
  list.placed.clear();
  list.window.clear();
  list.oldest = 0;
  list.measures = measures_of(look);
}

}  // namespace

void steer_scrolling_menu(MenuState& menu, ScrollState& list, const MenuInput& asked, MenuLook look,
                          const Input& input, Writer<MenuEvent> events) {
  follow_stack(menu, list);
  menu.back = asked.back;
  list.is_new = list.rows.empty();
  if (list.is_new || asked.is_taken) list.grip.reset();
  if (!list.is_new) {
    Scroller scroller(menu, list, look);
    scroller.settle();
    const std::optional<std::uint8_t> focused = scroller.focused();
    if (!asked.is_taken && !list.grip) scroller.apply_buttons(asked, input);
    if (!asked.is_taken) scroller.apply_pointers(input);
    if (scroller.focused() != focused) events.send({MenuEvent::Kind::focus_moved});
  }
  list.followed = menu.level().focus;
  start_list(list, look);
}

}  // namespace kohaku::detail
