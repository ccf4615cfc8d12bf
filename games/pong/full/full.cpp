#include "full.hpp"

#include <kohaku/save/save.hpp>

#include "assets.hpp"

void pong::full(App& app) {
  app.insert_resource(MenuTheme{.width = 176,
                                .text = chalk,
                                .accent = amber,
                                .widget = Color::hex(0x284656),
                                .backdrop = night});
  app.add(menus);
  keep_saved<Profile>(app);
  app.insert_resource(Contest{});
  app.insert_resource(Music{assets::music, 0.35});
  // Bound here, since a bindings file from Amethyst's Pong has only the two axes.
  bind_action(app, "pause", {Key::escape});
  bind_action(app, "pause", {Key::p});
  bind_action(app, "pause", {PadButton::start});

  const auto in_match = [&](std::string_view name, auto system) {
    return app.on_step(name, system).template in_state<Match>();
  };
  in_match("steer_alone", steer_alone).after("steer");
  in_match("drag", drag).after("steer_alone");
  in_match("play_opponent", play_opponent).after("drag").before("move_paddles", "move_balls");
  in_match("release_balls", release_balls).before("play_opponent");
  in_match("deflect", deflect).after("bounce").before("score_points");
  in_match("hold_balls", hold_balls).after("score_points");
  in_match("misjudge", misjudge).after("score_points");
  in_match("count_rally", count_rally).after("score_points");
  in_match("referee", referee).after("score_points");
  app.on_step("place_menu", place_menu);
  app.on_step("click", click);
  app.on_step("set_volume", set_volume);
  app.on_frame("draw_court", draw_court);
}
