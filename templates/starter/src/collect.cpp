#include "assets.hpp"
#include "game.hpp"

namespace game {

constexpr Fixed reach = 11;
/// Each point raises the chime a little.
constexpr Fixed pitch_per_point = 0.02;

void collect(Query<const Transform, With<Player>> players,
             Query<const Transform, const Treasure> treasures, Score& score, Commands commands,
             Writer<PlaySound> sounds) {
  treasures.each([&](Entity entity, const Transform& at, const Treasure& treasure) {
    bool reached = false;
    players.each([&](const Transform& player) {
      reached = reached || distance(player.position, at.position) < reach;
    });
    if (!reached) return;
    sounds.send({.sound = assets::chime, .pitch = 1 + pitch_per_point * score.points});
    score.points += treasure.points;
    commands.destroy(entity);
  });
}

}  // namespace game
