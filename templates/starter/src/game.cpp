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

  app.on_step("walk", walk);
  app.on_step("collect", collect).after("walk");
  app.on_step("restart", restart).after("collect");
  // Recordings from before these two were added still replay. A new game needs no such test.
  if (keep_rules(app, {.oldest = 1, .newest = 2}) >= 2) {
    bind_action(app, "confirm", {Key::enter});
    app.on_step("turn", turn).before("walk");
    app.on_step("play_again", play_again).after("restart");
  }
  app.on_frame("draw_score", draw_score);
}

}  // namespace
}  // namespace game

// Only a board needs limits. Run with --report FILE to see what the game uses.
KOHAKU_GAME(.name = "starter", .build = game::build,
            .board_limits = {.entities = 32, .scratch_bytes = 8192});
