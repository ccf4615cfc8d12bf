// Draws the pieces of a widget, for both kinds of menu.
#pragma once

#include <kohaku/text/draw_text.hpp>

#include "menu_rows.hpp"

namespace kohaku::detail {

class MenuPainter {
 public:
  /// `line` is the height of a line of plain text.
  MenuPainter(const MenuTheme& theme, Fixed line, Canvas& canvas)
      : theme_(theme), canvas_(canvas), line_(line) {}

  /// Draws the face of a widget that has one, and gives the colour of what goes on top.
  [[nodiscard]] Color begin(WidgetKind kind, const Box& box, bool focused, bool gripped) const;
  /// The check box, the track or the arrows, for a widget that has them.
  void control(WidgetKind kind, const Box& value, Fixed level, Color ink) const;
  /// It shrinks to fit the width, and never wraps. `size` is in lines.
  void write(Handle<Font> font, std::string_view text, const Box& box, Color ink, Anchor anchor,
             Fixed size = 1) const;

 private:
  void fill(Fixed left, Fixed top, Fixed right, Fixed bottom, Color color) const;

  const MenuTheme& theme_;
  Canvas& canvas_;
  Fixed line_;
};

}  // namespace kohaku::detail
