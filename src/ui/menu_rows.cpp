#include "menu_rows.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// In lines.
constexpr Fixed row_padding = 0.33;
constexpr Fixed arrow_width = 0.5;

constexpr Fixed caption_share = 0.52;
constexpr Fixed back_arrow_share = 0.3;  ///< Of a choice's value.

}  // namespace

RowParts::RowParts(WidgetKind kind, const Box& row, Fixed line) : caption(row), value(row) {
  const Fixed padding = line * row_padding;
  value.min.x = lerp(row.min.x, row.max.x, caption_share);
  value.max.x -= padding;
  caption.min.x += padding;
  caption.max.x = kind == WidgetKind::toggle ? value.max.x - line : value.min.x;
  name = value.grown(-line * arrow_width);
}

MenuCommand pointed_command(const Pointer& pointer, WidgetKind kind, const Box& row, Fixed line) {
  const Box value = RowParts(kind, row, line).value;
  const Fixed width = max(value.size().x, Fixed::from_raw(1));
  const Fixed level = clamp(pointer.position.x - value.min.x, 0, width) / width;

  MenuCommand command;
  if (kind == WidgetKind::slider) {
    if (is_near_value(pointer.pressed_at, value, line)) command.level = level;
  } else if (pointer.released() && row.contains(pointer.position)) {
    const bool goes_back = kind == WidgetKind::choice &&
                           is_near_value(pointer.position, value, line) && level < back_arrow_share;
    command.confirmed = !goes_back;
    command.nudge = goes_back ? -1 : 0;
  }
  return command;
}

}  // namespace kohaku::detail
