#include "game.hpp"

namespace game {

/// A little smaller than the picture, so that the fox fits through a gap of one tile.
constexpr Vec2 body_size{10, 12};

void walk(Query<const Player, Transform, Sprite, Animation> players, Query<With<Sideways>> turned,
          Controls controls, const Level& level, const Pack& pack, const Time& time) {
  Vec2 way{controls.axis("across"), controls.axis("down")};
  if (turned.count() != 0) way = {way.y, way.x};
  if (length(way) > 1) way = normalized(way);

  const Tilemap map = pack.get(level.map);
  players.each([&](const Player& player, Transform& at, Sprite& sprite, Animation& animation) {
    const Vec2 stride = way * player.speed * time.delta;
    at.position += map.slide(Box::around(at.position, body_size), stride).moved;
    animation.play(way == Vec2{} ? "idle" : "run");
    if (way.x != 0) sprite.flip_x = way.x < 0;
  });
}

}  // namespace game
