#include "game.hpp"

namespace game {

void restart(Controls controls, Level& level, Score& score) {
  if (!controls.pressed("restart")) return;
  level.next = level.map;
  score = {};
}

/// For boards, few of which have an R.
void play_again(Controls controls, Reader<Tap> taps, Query<With<Treasure>> treasures, Level& level,
                Score& score) {
  if (treasures.count() != 0 || (!controls.pressed("confirm") && taps.empty())) return;
  level.next = level.map;
  score = {};
}

}  // namespace game
