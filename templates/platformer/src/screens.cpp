// From the title through the levels to the end, and back.
#include <kohaku/scene/draw_sheet.hpp>
#include <kohaku/tempo/tempo.hpp>

#include "assets.hpp"
#include "game.hpp"

namespace game {
namespace {

constexpr Color ink = Color::hex(0x241F36);
constexpr Duration curtain_time = 300_ms;
/// For boards that have only touch.
constexpr Spot pause_button{.anchor = Anchor::top_right, .offset = {-6, 6}, .size = {28, 24}};

void draw_gems(const Progress& progress, Canvas& canvas) {
  canvas.layer(Level::layer_above + 1);
  Text<12> count;
  count.append(progress.gems);
  canvas.fill(Box::at({6, 6}, {50, 24}), ink);
  draw_frame(canvas, assets::gem, 0, {17, 18});
  draw_text(canvas, count, {28, 18}, {.scale = 2, .anchor = Anchor::left});
}

}  // namespace

void Title::on_start(Travel travel) { travel.go_to(assets::meadow); }

void Title::on_step(Menu menu, Progress& progress, Gone gone, States states) {
  menu.heading("Amber Trail");
  if (progress.last_door.map && menu.button("Continue")) states.switch_to(Playing{});
  if (menu.button("New game")) {
    progress = {.last_door = {assets::meadow}};
    gone.forget();
    states.switch_to(Playing{});
  }
}

void Playing::on_start(const Progress& progress, Travel travel) {
  travel.go_to(progress.last_door.map, progress.last_door.entry);
}

void Playing::on_step(Menu menu, Controls controls, Director director, Curtain& curtain,
                      Travel travel, Progress& progress, States states) {
  const bool pauses = menu.button("II", pause_button) || controls.pressed("pause");
  if (!leaving) {
    if (pauses) states.push(Paused{});
    return;
  }
  Cues cues = director.play(playhead);
  if (cues.then()) curtain.close(curtain_time);
  cues.wait_until(curtain.is_closed());
  if (cues.then()) {
    progress.last_door = *leaving;
    leaving->map ? travel.go_to(leaving->map, leaving->entry) : states.switch_to(Ending{});
    curtain.open(curtain_time);
  }
  cues.wait_until(curtain.is_open());
  if (cues.ended()) *this = {};
}

void Paused::on_step(Menu menu, Controls controls, States states) {
  menu.heading("Paused");
  const bool resumes = menu.button("Resume") || menu.back() || controls.pressed("pause");
  const bool quits = menu.button("Quit to title");
  if (resumes || quits) states.pop();
  if (quits) states.switch_to(Title{});
}

void Ending::on_step(Menu menu, const Progress& progress, States states) {
  Text<32> found;
  found.append("Amber found: ", progress.gems);
  menu.heading("The shrine!");
  menu.label(found);
  if (menu.button("Back to title")) states.switch_to(Title{});
}

void screens(App& app) {
  app.add(menus);
  app.add(dialogues);
  app.add(curtains);
  // Smaller text would not fit its room on the smallest panel, which is 128 pixels wide.
  app.insert_resource(MenuTheme{.offset = {0, -32}, .backdrop = ink});
  app.insert_resource(DialogueTheme{.scale = 2.5, .anchor = Anchor::center, .face = ink});
  app.insert_resource(Curtain{.color = ink});
  // Bodies, animations and tweens stand still while `Paused` covers this state.
  run_time_in<Playing>(app);
  app.on_frame("draw_gems", draw_gems).during<Playing>();
  app.start_in(Title{});
}

}  // namespace game
