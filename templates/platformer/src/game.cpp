// What the game is made of. A fox gathers amber on its way from a meadow to a shrine.
#include "game.hpp"

#include <kohaku/save/save.hpp>

#include "assets.hpp"

namespace game {
namespace {

/// Room for the gems of all levels together.
constexpr std::size_t most_gems = 32;

/// The screen is a pad of three by three cells, so that one finger can run and jump.
void bind_touch(App& app) {
  constexpr Fixed top = 30;  // The pause button lies above.
  constexpr Vec2 cell = Vec2{view.width, view.height - top} / 3;
  const auto cells = [&](int column, int row, int columns, int rows) {
    return InputButton::touch(
        Box::at({cell.x * column, top + cell.y * row}, {cell.x * columns, cell.y * rows}));
  };
  bind_axis(app, "run", AxisBinding::buttons(cells(2, 0, 1, 3), cells(0, 0, 1, 3)));
  bind_axis(app, "climb", AxisBinding::buttons(cells(1, 2, 1, 1), cells(1, 1, 1, 1)));
  bind_action(app, "use", {cells(1, 1, 1, 1)});
  bind_action(app, "jump", {cells(0, 0, 3, 1)});
}

void build(App& app) {
  app.display({.view = view, .window = {3 * view.width, 3 * view.height}});
  app.add(audio);
  app.add(travelling);
  app.add(gone_objects<most_gems>);
  keep_saved<GoneObjects<most_gems>>(app);
  keep_saved<Progress>(app);
  bind(app, assets::bindings);
  bind_touch(app);

  app.add(hero);
  app.add(things);
  app.add(screens);
}

}  // namespace
}  // namespace game

// Only a board needs limits. Run with --report FILE to see what the game uses.
KOHAKU_GAME(.name = "platformer_starter", .build = game::build,
            .board_limits = {.entities = 32, .scratch_bytes = 8192});
