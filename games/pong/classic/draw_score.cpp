#include <kohaku/text/draw_text.hpp>

#include "classic.hpp"

void pong::draw_score(const Score& score, Canvas& canvas) {
  for (const auto& [points, x] : {std::pair{score.left, 80}, std::pair{score.right, 160}}) {
    Text<4> digits;
    digits.append(points);
    draw_text(canvas, digits, {x, 6}, {.color = chalk, .scale = 3, .anchor = Anchor::top});
  }
}
