#include "game.hpp"

namespace game {

/// Some boards have no Left or Right. Return swaps what Up and Down do, and back.
void turn(Query<With<Player>> players, Query<With<Sideways>> turned, Controls controls,
          Commands commands) {
  const bool was_turned = turned.count() != 0;
  const bool needless = was_turned && controls.axis("across") != 0;
  if (!controls.pressed("confirm") && !needless) return;
  players.each([&](Entity player) {
    was_turned ? commands.remove<Sideways>(player) : commands.insert(player, Sideways{});
  });
}

}  // namespace game
