#include <algorithm>

#include "menu_layout.hpp"
#include "menu_painter.hpp"
#include "menu_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

void draw_widget(const MenuPainter& painter, Handle<Font> font, const Widget& widget,
                 const Box& box, Fixed line, Color ink) {
  std::string_view text = widget.text;
  if (widget.kind <= WidgetKind::button || widget.kind == WidgetKind::placed_button) {
    return painter.write(font, text, box, ink, Anchor::center, text_size_of(widget.kind));
  }
  const std::string_view caption(text.data(),
                                 std::min<std::size_t>(widget.caption_size, text.size()));
  text.remove_prefix(caption.size());
  const RowParts parts(widget.kind, box, line);
  painter.write(font, caption, parts.caption, ink, Anchor::left);
  painter.control(widget.kind, parts.value, widget.level, ink);
  if (widget.kind == WidgetKind::choice) painter.write(font, text, parts.name, ink, Anchor::center);
}

}  // namespace

void draw_menu(const MenuState& menu, const MenuTheme& theme, const ViewBox& view, Canvas& canvas) {
  if (menu.widgets.empty()) return;
  const MenuLayout layout(menu, theme, view.box());
  canvas.layer(static_cast<int>(theme.layer));
  if (layout.rows().size().y > 0) {
    canvas.fill(layout.rows().grown(layout.line() * backdrop_margin), theme.backdrop);
  }
  const MenuPainter painter(theme, layout.line(), canvas);
  const std::optional<std::uint8_t> focused = menu.focused();
  for (std::uint8_t i = 0; const Widget& widget : menu.widgets) {
    canvas.key(i + 1U);
    const Box box = layout.box(i);
    const bool gripped = menu.grip && menu.grip->widget == i;
    const Color ink = painter.begin(widget.kind, box, focused == i, gripped);
    draw_widget(painter, theme.font, widget, box, layout.line(), ink);
    ++i;
  }
}

}  // namespace kohaku::detail
