// Text on the canvas.
//
//   void draw_score(const Score& score, Canvas& canvas) {
//     Text<16> text;
//     text.append("Score ", score.points);
//     draw_text(canvas, text, {160, 8}, {.scale = 2, .anchor = Anchor::top});
//   }
//
// Each of the font's pixels becomes a whole number of canvas pixels, at least one, so text is crisp
// at any size of window. The text is copied, and a line that stays the same causes no damage.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/gfx/canvas.hpp>
#include <kohaku/text/anchor.hpp>
#include <kohaku/text/font.hpp>
#include <string_view>

namespace kohaku {

struct TextStyle {
  Handle<Font> font{};  ///< By default the built-in one.
  Color color = Color::white();
  Fixed scale = 1;  ///< View units to one of the font's pixels.
  /// The point of the text that lies at its position. Lines are aligned to the same side.
  Anchor anchor = Anchor::top_left;
  Fixed wrap = 0;  ///< Lines end before they pass this width in view units; 0 for no limit.
};
KOHAKU_REFLECT(TextStyle, font, color, scale, anchor, wrap);

void draw_text(Canvas& canvas, std::string_view text, Vec2 position, const TextStyle& style = {});

/// Where `draw_text` would put it. That depends on the canvas; `Font::measure` does not.
[[nodiscard]] Box text_box(const Canvas& canvas, std::string_view text, Vec2 position,
                           const TextStyle& style = {});

/// Draws at the style's anchor of `box`, and smaller than its scale if need be to fit the width.
void draw_text_in(Canvas& canvas, std::string_view text, const Box& box,
                  const TextStyle& style = {});

}  // namespace kohaku
