#include "row_text.hpp"

#include <algorithm>

#include "../ui/menu_rows.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr Fixed text_inset = 0.1667;  ///< In lines, so that no text touches its face's edge.

/// A text shrinks as far as this before it wraps.
Fixed smallest_scale(Fixed scale) { return max(max(scale / 2, min(scale, 1)), 0.0625); }

/// In the font's pixels.
int room_at(Fixed width, Fixed scale) { return std::max<int>(width.raw() / scale.raw(), 1); }

}  // namespace

RowTexts::RowTexts(WidgetKind kind, bool has_value, const Box& row, Fixed line)
    : caption(row), value(row) {
  const Fixed inset = line * text_inset;
  if (kind == WidgetKind::placed_button || kind < WidgetKind::button) return;
  if (kind == WidgetKind::button && !has_value) {
    caption.min.x += inset;
    caption.max.x -= inset;
    return;
  }
  const RowParts parts(kind, row, line);
  caption = parts.caption;
  caption.max.x -= inset;
  caption_anchor = Anchor::left;
  value = kind == WidgetKind::choice ? parts.name : parts.value;
  if (kind != WidgetKind::choice) value_anchor = Anchor::right;
}

Fixed fitted_lines(const Font& font, std::string_view text, Fixed width, Fixed line, Fixed size) {
  const Fixed smallest = smallest_scale(line * size / font.line_height);
  const int room = room_at(width, smallest);
  const Size whole = font.measure(text);
  if (whole.width <= room) return size * (whole.height / font.line_height);
  return smallest / line * font.measure(text, room).height;
}

void draw_fitted(Canvas& canvas, std::string_view text, const Box& box, Fixed line,
                 TextStyle style) {
  const Font font = Font::from(canvas.pack(), style.font);
  style.scale = line * style.scale / font.line_height;
  const Fixed smallest = smallest_scale(style.scale);
  if (font.measure(text).width > room_at(box.size().x, smallest)) {
    // A font's pixel is a whole number of the canvas's. To round that up would overrun the row.
    const Fixed pixels_to_unit = canvas.projection().scale;
    style.scale = max((smallest * pixels_to_unit).floor(), 1) / pixels_to_unit;
    style.wrap = box.size().x;
  }
  draw_text_in(canvas, text, box, style);
}

}  // namespace kohaku::detail
