// Turns the input into a move of the grid's focus, or a press of one cell.
#include <algorithm>

#include "../ui/menu_steering.hpp"
#include "name_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

int round_in(int index, int count) { return (index % count + count) % count; }

void focus_cell(NameGrid& grid, int cell) {
  grid.focus = static_cast<std::uint8_t>(cell);
  const bool is_on_right = grid.column >= grid.columns / 2;
  if (cell < grid.count) {
    grid.column = static_cast<std::uint8_t>(cell % grid.columns);
  } else if (is_on_right != (cell == grid.done_cell())) {
    grid.column = static_cast<std::uint8_t>(is_on_right ? 0 : grid.columns - 1);
  }
}

void move_across(NameGrid& grid, int way) {
  const int first = grid.focus < grid.count ? grid.focus - grid.focus % grid.columns : grid.count;
  const int width = grid.focus < grid.count ? std::min<int>(grid.columns, grid.count - first) : 2;
  focus_cell(grid, first + round_in(grid.focus - first + way, width));
}

/// The column is kept, so that the focus comes back to it past a shorter row.
void move_down(NameGrid& grid, int way) {
  const int from = grid.focus < grid.count ? grid.focus / grid.columns : grid.rows();
  const int row = round_in(from + way, grid.rows() + 1);
  const int wide_cell = grid.column >= grid.columns / 2 ? grid.done_cell() : grid.erase_cell();
  grid.focus = static_cast<std::uint8_t>(
      row == grid.rows() ? wide_cell : std::min(row * grid.columns + grid.column, grid.count - 1));
}

/// Cells are small, so a finger may slide to the right one before it lifts.
void apply_pointer(NameGrid& grid, const NameLayout& layout, const Pointer& pointer,
                   std::uint8_t index) {
  if (!grid.finger && pointer.pressed() && layout.cell_at(pointer.pressed_at)) grid.finger = index;
  const bool is_finger = grid.finger == index;
  if (!is_finger && (grid.finger || pointer.motion == Vec2())) return;
  const std::optional<std::uint8_t> cell = layout.cell_at(pointer.position);
  if (cell) focus_cell(grid, *cell);
  if (!is_finger || (pointer.held() && !pointer.released())) return;
  grid.finger.reset();
  if (!pointer.cancelled) grid.pressed = cell;
}

}  // namespace

void steer_name_entry(NameGrid& grid, const MenuInput& asked, MenuLook look, const Input& input,
                      Writer<MenuEvent> events) {
  grid.is_live = std::exchange(grid.is_shown, false);
  grid.pressed.reset();
  grid.back = false;
  if (!grid.is_live) {
    grid.focus = grid.column = 0;
    grid.finger.reset();
    return;
  }

  const std::uint8_t before = grid.focus;
  if (asked.direction.x != 0) move_across(grid, asked.direction.x);
  if (asked.direction.y != 0) move_down(grid, asked.direction.y);
  if (const int notches = notches_down(input); notches != 0) {
    focus_cell(grid, round_in(grid.focus + notches, grid.done_cell() + 1));
  }
  if (asked.confirm) grid.pressed = grid.focus;
  grid.back = asked.back;

  const NameLayout layout(grid, look);
  for (std::uint8_t index = 0; const Pointer& pointer : input.pointers) {
    apply_pointer(grid, layout, pointer, index++);
  }
  if (grid.focus != before) events.send({MenuEvent::Kind::focus_moved});
}

}  // namespace kohaku::detail
