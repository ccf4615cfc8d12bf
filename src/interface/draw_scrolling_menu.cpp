#include "../ui/menu_painter.hpp"
#include "row_text.hpp"
#include "scroll_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// In lines.
constexpr Fixed bar_width = 0.1667;
constexpr Fixed shortest_thumb = 0.75;

constexpr std::uint32_t bar_key = most_scrolling_menu_rows + 1;

/// A game's own font need not have the arrows and signs in a button's name.
Handle<Font> font_of_value(const ShownRow& row, Handle<Font> own, const Pack& pack) {
  if (row.kind != WidgetKind::button) return own;
  const Font font = Font::from(pack, own);
  for (std::string_view rest = row.value(); !rest.empty();) {
    if (!font.has(take_character(rest))) return {};
  }
  return own;
}

void draw_row(const ShownRow& row, const Box& box, const ScrollState& list, bool focused,
              const MenuTheme& theme, Canvas& canvas) {
  const Fixed line = list.measures.line;
  const MenuPainter painter(theme, line, canvas);
  const bool gripped =
      list.grip && list.grip->row == row.index && list.grip->use != ScrollGrip::Use::drag;
  canvas.key(row.index + 1U);
  const Color ink = painter.begin(row.kind, box, focused, gripped);
  const RowTexts texts(row.kind, !row.value().empty(), box, line);
  const Fixed size = text_size_of(row.kind);
  draw_fitted(canvas, row.caption(), texts.caption, line,
              {theme.font, ink, size, texts.caption_anchor});
  painter.control(row.kind, RowParts(row.kind, box, line).value, row.level, ink);
  draw_fitted(canvas, row.value(), texts.value, line,
              {font_of_value(row, theme.font, canvas.pack()), ink, size, texts.value_anchor});
}

void draw_bar(const ScrollLayout& layout, Fixed scroll, const MenuTheme& theme, Canvas& canvas) {
  const Box& whole = layout.whole();
  const Box track{{whole.max.x - layout.line() * bar_width, layout.opening().min.y}, whole.max};
  const Fixed height = track.size().y;
  const Fixed share = layout.sight() / (layout.sight() + layout.end());
  const Fixed thumb = max(height * share, layout.line() * shortest_thumb);
  const Fixed top = track.min.y + (height - thumb) * (scroll / layout.end());
  canvas.key(bar_key);
  canvas.fill(track, theme.widget);
  canvas.fill({{track.min.x, top}, {track.max.x, top + thumb}}, theme.faint);
}

}  // namespace

void MenuLook::draw_behind(Canvas& canvas, const Box& rows, Fixed line) const {
  if (frame != nullptr) return extras.draw_frame(canvas, *frame, rows.grown(frame->padding));
  canvas.fill(rows.grown(line * backdrop_margin), theme.backdrop);
}

void draw_scrolling_menu(const MenuState& menu, const ScrollState& list, MenuLook look,
                         Canvas& canvas) {
  if (list.rows.empty()) return;
  const ScrollLayout layout(list, look);
  const Fixed scroll = layout.clamped(list.scroll());
  const std::optional<std::uint8_t> focused = list.focused(menu.level().focus);
  // A menu that opens far down has not kept those rows yet, and must not flash its first ones.
  if (list.is_new && focused && menu.level().focus != list.followed &&
      layout.showing(*focused, scroll) != scroll) {
    return;
  }

  const MenuTheme& theme = look.theme;
  canvas.layer(static_cast<int>(theme.layer));
  if (layout.whole().size().y > 0) look.draw_behind(canvas, layout.whole(), layout.line());
  if (list.heading) draw_row(*list.heading, layout.heading_box(), list, false, theme, canvas);
  if (layout.end() > 0) {
    draw_bar(layout, scroll, theme, canvas);
    canvas.clip(layout.opening());
  }
  // In the list's order, since shapes that change their order count as changed.
  for (std::size_t i = 0; i < list.window.size(); ++i) {
    const ShownRow& row = list.window[(list.oldest + i) % list.window.size()];
    if (row.bottom <= scroll || row.top >= scroll + layout.sight()) continue;
    draw_row(row, layout.box(row, scroll), list, focused == row.index, theme, canvas);
  }
  canvas.unclip();
  for (const PlacedRow& placed : list.placed) {
    draw_row(placed.row, layout.box(placed), list, false, theme, canvas);
  }
}

}  // namespace kohaku::detail
