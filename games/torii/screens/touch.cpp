// Buttons on the screen. They show once a finger has been used.
#include <kohaku/interface/touch_buttons.hpp>
#include <kohaku/scene/draw_sheet.hpp>

#include "screens.hpp"

namespace torii {
namespace {

/// In the order of the sheet's frames. The outer ones reach into the wings.
constexpr std::array<TouchButton, 6> buttons{{
    {{{-wing, 176}, {44, 240}}, {"run", -1}, 0},
    {{{44, 176}, {96, 240}}, {"run", 1}, 1},
    {{{152, 156}, {192, 198}}, {"climb", -1}, 2},
    {{{152, 198}, {192, 240}}, {"climb", 1}, 3},
    {{{192, 176}, {240 + wing, 240}}, {"jump"}, 4},
    {{{200, 0}, {240 + wing, 40}}, {"pause"}, 5},
}};

void draw_buttons(TouchButtons bound, Canvas& canvas) {
  if (!bound.in_use()) return;
  const Box shown = canvas.visible();
  canvas.layer(hud_layer);
  bound.each([&](const TouchButton& button, bool held) {
    const Box box{shown.nearest(button.box.min), shown.nearest(button.box.max)};
    draw_frame(canvas, assets::art_pad, button.picture, box.center() + Vec2{0, held ? 2 : 0});
  });
}

}  // namespace

void touch(App& app) {
  for (const TouchButton& button : buttons) bind_touch(app, button);
  app.on_frame("draw_buttons", draw_buttons).in_state<Playing>();
}

}  // namespace torii
