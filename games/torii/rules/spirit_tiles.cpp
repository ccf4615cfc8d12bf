// Ground that comes and goes: stones that crumble, and blocks that answer to a bell.
#include "rules.hpp"

namespace torii {
namespace {

/// A stone that the fox has stood on.
struct Crumbling {
  Vec2 place;
  Playhead playhead{};
};
KOHAKU_REFLECT(Crumbling, place, playhead);

/// Ringing it swaps the solid and the ghostly blocks within this many tiles.
struct Bell {
  int across = 16;
  int up_and_down = 10;
};
KOHAKU_REFLECT(Bell, across, up_and_down);

Vec2 middle_of_cell(Vec2 point) {
  return {point.x - point.x % tile + tile / 2, point.y - point.y % tile + tile / 2};
}

void crack(Query<const Body, const Transform, With<Fox>> foxes, Tiles tiles, Effects effects) {
  foxes.each([&](const Body& body, const Transform& at) {
    if (!body.floor) return;
    for (const int side : {-1, 1}) {
      const Vec2 place = feet_of(at, body) + Vec2{(body.size.x / 2 - 0.01) * side, 1};
      if (ground_at(tiles.map(), place) != "crumbly") continue;
      tiles.set("ground", place, "cracked");
      effects.commands.spawn(Crumbling{middle_of_cell(place)}, InLevel{});
    }
  });
}

void crumble(Query<Crumbling> stones, Director director, Tiles tiles, Quarry fox, Effects effects,
             const Tuning& tuning) {
  stones.each([&](Entity self, Crumbling& stone) {
    Cues cues = director.play(stone.playhead);
    cues.wait(tuning.foes.crumbling);
    if (cues.then()) {
      tiles.clear("ground", stone.place);
      effects.puff("burst", stone.place);
      effects.play(assets::sounds_crumble);
    }
    cues.wait(tuning.foes.regrowing);
    cues.wait_until(!Box::around(stone.place, {3 * tile, 3 * tile}).contains(fox.place));
    if (!cues.ended()) return;
    tiles.set("ground", stone.place, "crumbly");
    effects.commands.destroy(self);
  });
}

void swap_block(Tiles tiles, Vec2 place) {
  constexpr std::array<std::string_view, 4> pairs{"red", "red_ghost", "blue", "blue_ghost"};
  const std::string_view ground = ground_at(tiles.map(), place);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (ground == pairs[i]) tiles.set("ground", place, pairs[i ^ 1U]);
  }
}

void ring(Reader<TriggerEntered> entered, Query<const Bell, const Transform, Animation> bells,
          Tiles tiles, Effects effects) {
  for (const TriggerEntered& event : entered) {
    bells.with(event.trigger, [&](const Bell& bell, const Transform& at, Animation& look) {
      for (int y = -bell.up_and_down; y <= bell.up_and_down; ++y) {
        for (int x = -bell.across; x <= bell.across; ++x) {
          swap_block(tiles, at.position + Vec2{x, y} * tile);
        }
      }
      look = {.name = "ring", .once = true};
      effects.play(assets::sounds_chime);
    });
  }
  bells.each([](const Bell&, const Transform&, Animation& look) {
    if (look.ended) look.play("still");
  });
}

}  // namespace

std::string_view ground_at(const Tilemap& map, Vec2 point) {
  const std::optional<Tile> found = map.tile_at(point, "ground");
  return found ? found->type : std::string_view();
}

void spirit_tiles(App& app) {
  app.add(changing_tiles<192>);
  app.on_step("crack", crack).in_state<Playing>();
  app.on_step("crumble", crumble).in_state<Playing>();
  app.on_step("ring", ring).in_state<Playing>();
}

}  // namespace torii
