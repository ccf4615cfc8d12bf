// The states: the title, a match, a pause over it, and its end.
#include <kohaku/audio/audio.hpp>

#include "assets.hpp"
#include "game.hpp"

namespace breakout {

struct Title {
  static void on_step(Menu menu, Volume& volume, States states) {
    menu.heading("BREAKOUT");
    if (menu.button("Play")) states.switch_to(Match{});
    menu.slider("Volume", volume.master);
    menu.note("Steer with ← → or the pointer");
  }
};
KOHAKU_REFLECT(Title);

struct Pause {
  static void on_step(Menu menu, States states) {
    menu.heading("Paused");
    if (menu.button("Resume") || menu.back()) states.pop();
    if (menu.button("Give up")) {
      states.pop();
      states.switch_to(Title{});
    }
  }
};
KOHAKU_REFLECT(Pause);

struct GameOver {
  static void on_step(Menu menu, const Score& score, States states) {
    Text<24> result;
    result.append("You scored ", score.points);
    menu.heading("Game over");
    menu.label(result);
    if (menu.button("Play again")) states.switch_to(Match{});
    if (menu.button("Title") || menu.back()) states.switch_to(Title{});
  }
};
KOHAKU_REFLECT(GameOver);

void Match::on_start(Query<const Brick> bricks, Score& score, Commands commands) {
  score = {};
  bricks.each([&](Entity brick, const Brick&) { commands.destroy(brick); });  // For a new wall.
  commands.spawn(Paddle{}, Transform{{120, 224}}, owned_by<Match>());
  commands.spawn(Ball{}, Transform{{120, 218}}, owned_by<Match>());
}

void Match::on_step(Menu menu, const Score& score, States states) {
  const bool paused = menu.button("II", {Anchor::top_right, {-4, 2}, {24, 18}}) || menu.back();
  if (score.lives == 0) {
    states.switch_to(GameOver{});
  } else if (paused) {
    states.push(Pause{});
  }
}

static void click(Reader<MenuEvent> events, Writer<PlaySound> sounds) {
  for ([[maybe_unused]] const MenuEvent& event : events) sounds.send({assets::tock, 0.5});
}

void screens(App& app) {
  app.insert_resource(
      MenuTheme{.line = 16, .width = 190, .offset = {0, 48}, .backdrop = Color::hex(0x080C18)});
  app.add(menus);
  app.on_step("click", click);
  app.start_in(Title{});
}

}  // namespace breakout
