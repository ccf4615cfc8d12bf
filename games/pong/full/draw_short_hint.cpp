#include <kohaku/text/draw_text.hpp>

#include "full.hpp"

/// Text cannot be drawn smaller than its font, so the title's note overflows a very small panel.
/// A menu is game state, and the same on every panel; so a shorter note is laid over it there.
void pong::draw_short_hint(Canvas& canvas) {
  constexpr MenuTheme theme;
  constexpr int note_pixels = 168;
  constexpr Box strip{{0, 220}, {view.width, view.height}};
  if (canvas.projection().canvas.width >= note_pixels) return;
  canvas.layer(static_cast<int>(theme.layer) + 1);
  canvas.fill(strip, night);
  draw_text_in(canvas, "Steer: Up Down", strip, {.color = theme.faint, .anchor = Anchor::center});
}
