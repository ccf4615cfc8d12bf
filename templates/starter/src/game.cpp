// What the game is made of. A fox gathers amber in a garden of four rooms.
#include "game.hpp"

#include <kohaku/app/rules.hpp>
#include <kohaku/tilemap/follow.hpp>

#include "assets.hpp"

namespace game {
namespace {

/// How far a finger or the mouse is dragged for full speed.
constexpr Fixed drag_radius = 20;

void build(App& app) {
  app.display({.view = view, .window = {3 * view.width, 3 * view.height}});
  app.add(audio);
  app.add(animations);
  app.add(tilemaps);

  const Box everywhere = Box::at({}, {view.width, view.height});
  bind(app, assets::bindings);
  bind_axis(app, "across", AxisBinding::drag(everywhere, Dimension::x, drag_radius));
  bind_axis(app, "down", AxisBinding::drag(everywhere, Dimension::y, drag_radius));

  app.insert_resource(Level{.next = assets::garden});
  app.insert_resource(RoomCamera{});  // Or scroll, with FollowCamera{.lag = 200_ms}.
  app.insert_resource(Score{});

  // Recordings from before turning (2) and the pause (3) still replay. A new game needs no tests of
  // `rules`, and can end a system's line with .in_state<Playing>().
  const std::uint32_t rules = keep_rules(app, {.oldest = 1, .newest = 3});
  const auto unless_paused = [&](SystemSetup system) {
    if (rules >= 3) system.in_state<Playing>();
  };
  unless_paused(app.on_step("walk", walk));
  unless_paused(app.on_step("collect", collect).after("walk"));
  unless_paused(app.on_step("restart", restart).after("collect"));
  if (rules >= 2) {
    bind_action(app, "confirm", {Key::enter});
    unless_paused(app.on_step("turn", turn).before("walk"));
    unless_paused(app.on_step("play_again", play_again).after("restart"));
  }
  if (rules >= 3) app.add(pausing);
  app.on_frame("draw_score", draw_score);
}

}  // namespace
}  // namespace game

// Only a board needs limits. Run with --report FILE to see what the game uses.
KOHAKU_GAME(.name = "starter", .build = game::build,
            .board_limits = {.entities = 32, .scratch_bytes = 8192});
