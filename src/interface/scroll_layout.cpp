#include "scroll_layout.hpp"

#include <algorithm>

#include "../ui/menu_rows.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr Fixed glimpse = 0.75;  ///< Of the row beyond the focus, in lines.

/// The highest opening that never shows more rows than the window holds.
Fixed most_in_sight(const ScrollState& list) {
  std::array<std::uint8_t, ScrollState::window_rows - 1> recent{};
  std::size_t count = 0;
  int sum = 0;
  int least = INT16_MAX;
  for (const RowShape& row : list.rows) {
    if (row.parts == 0) continue;
    sum += row.parts - std::exchange(recent[count % recent.size()], row.parts);
    if (++count >= recent.size()) least = std::min(least, sum);
  }
  return count > ScrollState::window_rows ? Fixed(least) / RowShape::parts_to_line : list.length;
}

}  // namespace

RowMeasures measures_of(const MenuLook& look) {
  const MenuTheme& theme = look.theme;
  const Vec2 view = look.view.size();
  const Fixed line = max(theme.line > 0 ? theme.line : min(view.x, view.y) / menu_lines_in_view, 1);
  const Fixed width = theme.width > 0 ? theme.width : line * menu_lines_across;
  return {theme.font, line, max(min(width, look.room().size().x), line)};
}

ScrollLayout::ScrollLayout(const ScrollState& list, const MenuLook& look)
    : list_(list), view_(look.view) {
  const MenuTheme& theme = look.theme;
  const Fixed heading = list.heading ? list.heading->bottom : 0;
  // A menu in the middle comes nearer an edge by its offset, and must stay as far from the other.
  const Fixed lost = abs(theme.offset.y) * (halves(theme.anchor).y == 1 ? 2 : 1);
  const Fixed room = (look.room().size().y - lost) / line() - heading;
  sight_ = most_in_sight(list);
  if (sight_ > room) {
    sight_ = min(sight_, max(room - 2 * backdrop_margin, lines_of(WidgetKind::button)));
  }

  const Vec2 size{list.measures.width, line() * (heading + sight_)};
  whole_ = anchored_in(look.room(), theme.anchor, size).moved(theme.offset);
  opening_ = whole_;
  opening_.min.y += line() * heading;
  if (end() > 0) opening_.max.x -= line() * scroll_bar_room;
}

Box ScrollLayout::box(const ShownRow& row, Fixed scroll) const {
  return {{opening_.min.x, opening_.min.y + line() * (row.top - scroll)},
          {opening_.max.x, opening_.min.y + line() * (row.bottom - scroll)}};
}

Box ScrollLayout::box(const PlacedRow& placed) const {
  return placed.box.moved(point_of(view_, placed.anchor));
}

Fixed ScrollLayout::top_of(std::uint8_t row) const {
  Fixed top;
  for (std::size_t i = 0; i < row; ++i) top += list_.rows[i].lines();
  return top;
}

int ScrollLayout::side_of(std::uint8_t row, Fixed scroll) const {
  const Fixed middle = top_of(row) + min(list_.rows[row].lines(), sight_) / 2 - scroll;
  if (middle < 0) return -1;
  return middle > sight_ ? 1 : 0;
}

Fixed ScrollLayout::showing(std::uint8_t row, Fixed scroll) const {
  const Fixed top = top_of(row);
  const Fixed height = list_.rows[row].lines();
  const Fixed margin = clamp((sight_ - height) / 2, 0, glimpse);
  const Fixed least = top + height + margin - sight_;
  const Fixed most = top - margin;
  // The first and the last row to focus also show the texts beyond them, if those fit.
  if (!list_.next_to_focus(row, 1) && end() <= most) return clamped(end());
  if (!list_.next_to_focus(row, -1) && least <= 0) return 0;
  return clamped(min(max(scroll, least), most));
}

}  // namespace kohaku::detail
