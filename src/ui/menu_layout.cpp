#include "menu_layout.hpp"

namespace kohaku::detail {
namespace {

constexpr int lines_in_view = 10;
constexpr int lines_across = 9;
constexpr Fixed padding_lines = 0.33;
constexpr Fixed caption_share = 0.52;

Fixed lines_of(const Widget& widget) {
  switch (widget.kind) {
    case WidgetKind::heading: return 2.25;
    case WidgetKind::label: return 1.25;
    case WidgetKind::note: return 0.75;
    case WidgetKind::placed_button: return 0;
    default: return 1.375;
  }
}

Fixed lines_before(const MenuState& menu, std::size_t widget) {
  Fixed lines;
  for (std::size_t i = 0; i < widget; ++i) lines += lines_of(menu.widgets[i]);
  return lines;
}

}  // namespace

MenuLayout::MenuLayout(const MenuState& menu, const MenuTheme& theme, const Box& view)
    : menu_(menu), view_(view), line_(theme.line) {
  const Vec2 room = view.size();
  if (line_ <= 0) line_ = min(room.x, room.y) / lines_in_view;
  const Fixed width =
      theme.width > 0 ? theme.width : min(line_, room.x / lines_across) * lines_across;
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

Box MenuLayout::caption(const Box& row) const {
  return {{row.min.x + line_ * padding_lines, row.min.y}, {value(row).min.x, row.max.y}};
}

Box MenuLayout::value(const Box& row) const {
  return {{lerp(row.min.x, row.max.x, caption_share), row.min.y},
          {row.max.x - line_ * padding_lines, row.max.y}};
}

}  // namespace kohaku::detail
