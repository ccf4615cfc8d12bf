#include "game.hpp"

namespace game {

void restart(Controls controls, Level& level, Score& score) {
  if (!controls.pressed("restart")) return;
  level.next = level.map;
  score = {};
}

}  // namespace game
