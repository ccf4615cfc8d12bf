#include <kohaku/text/draw_text.hpp>

#include "game.hpp"

namespace game {
namespace {

constexpr Color plate = Color::hex(0x1D2B30).with_alpha(200);
constexpr Color amber = Color::hex(0xFFD878);
constexpr Fixed padding = 3;

void draw_on_plate(Canvas& canvas, std::string_view text, Vec2 position, Anchor anchor) {
  const TextStyle style{.color = amber, .anchor = anchor, .wrap = view.width - 4 * padding};
  canvas.fill(text_box(canvas, text, position, style).grown(padding), plate);
  draw_text(canvas, text, position, style);
}

}  // namespace

void draw_score(const Score& score, View<Treasure> treasures, View<Sideways> turned,
                Canvas& canvas) {
  canvas.layer(Level::layer_above + 1);
  Text<24> text;
  text.append("Amber ", score.points);
  draw_on_plate(canvas, text, {8, 6}, Anchor::top_left);

  const Vec2 foot{view.width / 2, view.height - 8};
  if (treasures.count() == 0) {
    draw_on_plate(canvas, "All found! Tap or press Return to play again", foot, Anchor::bottom);
  } else if (turned.count() != 0) {
    draw_on_plate(canvas, "Up is left, until Return", foot, Anchor::bottom);
  } else if (score.points == 0) {
    draw_on_plate(canvas, "Arrows or drag; Return turns", foot, Anchor::bottom);
  }
}

}  // namespace game
