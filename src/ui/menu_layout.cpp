#include "menu_layout.hpp"

#include "menu_rows.hpp"

namespace kohaku::detail {
namespace {

Fixed lines_before(const MenuState& menu, std::size_t widget) {
  Fixed lines;
  for (std::size_t i = 0; i < widget; ++i) lines += lines_of(menu.widgets[i].kind);
  return lines;
}

}  // namespace

MenuLayout::MenuLayout(const MenuState& menu, const MenuTheme& theme, const Box& view)
    : menu_(menu), view_(view), line_(theme.line) {
  const Vec2 room = view.size();
  if (line_ <= 0) line_ = min(room.x, room.y) / menu_lines_in_view;
  const Fixed width =
      theme.width > 0 ? theme.width : min(line_, room.x / menu_lines_across) * menu_lines_across;
  const Fixed lines = lines_before(menu, menu.widgets.size());
  if (lines > 1) line_ = min(line_, room.y / lines);
  rows_ = anchored_in(view, theme.anchor, {width, line_ * lines}).moved(theme.offset);
}

Box MenuLayout::box(std::size_t widget) const {
  const Widget& placed = menu_.widgets[widget];
  if (placed.kind == WidgetKind::placed_button) {
    return placed.box.moved(point_of(view_, placed.anchor));
  }
  return {{rows_.min.x, rows_.min.y + line_ * lines_before(menu_, widget)},
          {rows_.max.x, rows_.min.y + line_ * lines_before(menu_, widget + 1)}};
}

}  // namespace kohaku::detail
