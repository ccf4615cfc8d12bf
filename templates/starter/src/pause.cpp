#include <kohaku/tempo/tempo.hpp>

#include "game.hpp"

namespace game {

/// For boards that have only touch.
constexpr Spot pause_button{.anchor = Anchor::top_right, .offset = {-4, 4}, .size = {28, 24}};

void Playing::on_step(Controls controls, Menu menu, States states) {
  if (menu.button("II", pause_button) || controls.pressed("pause")) states.push(Paused{});
}

void Paused::on_step(Controls controls, Menu menu, States states) {
  menu.heading("Paused");
  if (menu.button("Resume") || menu.back() || controls.pressed("pause")) states.pop();
}

void pausing(App& app) {
  app.add(menus);
  app.insert_resource(MenuTheme{.backdrop = Color::hex(0x1D2B30).with_alpha(200)});
  bind_action(app, "pause", {Key::escape});
  bind_action(app, "pause", {PadButton::back});
  // Animations, tweens and all else that goes by `Time` stand still while another state covers it.
  run_time_in<Playing>(app);
  app.start_in(Playing{});
}

}  // namespace game
