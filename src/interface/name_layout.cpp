#include "name_layout.hpp"

#include "../ui/menu_rows.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// In lines.
constexpr Fixed title_height = 1.25;
constexpr Fixed name_height = 1.5;
constexpr Fixed cell_height = 1.125;
constexpr Fixed gap_under_letters = 0.1667;
constexpr Fixed widest_cell = 1.25;

}  // namespace

NameLayout::NameLayout(const NameGrid& its_grid, const MenuLook& look) : grid(its_grid) {
  const Vec2 view = look.view.size();
  const Fixed usual_line = min(view.x, view.y) / menu_lines_in_view;
  const Vec2 room = look.room().grown(-usual_line * backdrop_margin / 2).size();
  const Fixed heading = grid.title.empty() ? 0 : title_height;
  const Fixed lines = heading + name_height + cell_height * grid.rows() + gap_under_letters +
                      lines_of(WidgetKind::button);
  line = min(usual_line, room.y / lines);

  // Whole units keep the cells alike.
  const Fixed wanted = usual_line * max(widest_cell * grid.columns, menu_lines_across);
  const int width = (min(wanted, room.x) / grid.columns).floor() * grid.columns;
  whole = anchored_in(look.view, Anchor::center, {width, line * lines});
  title = Box::at(whole.min, {width, line * heading});
  name = Box::at({whole.min.x, title.max.y}, {width, line * name_height});
  letters = Box::at({whole.min.x, name.max.y}, {width, line * cell_height * grid.rows()});
}

Box NameLayout::cell(int index) const {
  if (index >= grid.erase_cell()) {
    const Vec2 size{whole.size().x / 2, line * lines_of(WidgetKind::button)};
    return Box::at({whole.min.x + size.x * (index - grid.erase_cell()), whole.max.y - size.y},
                   size);
  }
  const Vec2 size{letters.size().x / grid.columns, line * cell_height};
  return Box::at(
      letters.min + Vec2{size.x * (index % grid.columns), size.y * (index / grid.columns)}, size);
}

std::optional<std::uint8_t> NameLayout::cell_at(Vec2 point) const {
  for (int index = 0; index <= grid.done_cell(); ++index) {
    if (cell(index).contains(point)) return static_cast<std::uint8_t>(index);
  }
  return std::nullopt;
}

}  // namespace kohaku::detail
