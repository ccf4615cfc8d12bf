#include "full.hpp"

void pong::draw_court(Canvas& canvas, Blended<Lens> lens, const StateStack& stack) {
  constexpr Color floor = Color::hex(0x18303C);
  constexpr Color net = Color::hex(0x34586A);
  constexpr int dashes = 10;
  constexpr Vec2 dash{1, arena.size().y / dashes / 2};
  canvas.layer(court_layer);
  canvas.fill(lens.to_view(arena), floor);
  for (int i = 0; i < dashes; ++i) {
    canvas.fill(lens.to_view(Box::around({arena.center().x, dash.y * (2 * i + 1)}, dash)), net);
  }
  if (stack.is_top<Title>()) draw_short_hint(canvas);
}
