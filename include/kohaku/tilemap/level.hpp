// The map that the game is played on.
//
//   app.add(tilemaps);
//   app.insert_resource(Level{.next = assets::meadow});
//
//   void enter_cave(Level& level) { level.next = assets::cave; }
//
// Its layers are drawn through the camera, and each of its objects becomes an entity. An object's
// class may name a component, its property `prefab` a prefab, and its other properties fields.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/prefab/prefab.hpp>
#include <kohaku/scene/camera.hpp>
#include <kohaku/tilemap/tilemap.hpp>

namespace kohaku {

/// A resource.
struct Level {
  /// The lowest and the highest of the canvas layers that a map takes. Its actors are on layer 0.
  static constexpr int layer_below = -100;
  static constexpr int layer_above = 100;

  /// As `next`, it unloads the level.
  static constexpr Handle<Tilemap> none = Handle<Tilemap>::named("/");

  Handle<Tilemap> map{};  ///< The one that is loaded.
  /// "load_level" takes this one at the start and in the `late` stage of each step, or else at the
  /// step's end. It destroys every `MapObject` first.
  Handle<Tilemap> next{};
};
KOHAKU_REFLECT(Level, map, next);

/// On the entity of each object, whose `Transform` starts at the object's centre. Remove it to keep
/// the entity for the next level.
struct MapObject {
  std::uint32_t id = 0;  ///< For `Tilemap::find_object`.
  Vec2 size{};
};
KOHAKU_REFLECT(MapObject, id, size);

/// An event.
struct LevelLoaded {
  Handle<Tilemap> map;
};
KOHAKU_REFLECT(LevelLoaded, map);

/// Adds `prefabs` and `following_cameras` too.
void tilemaps(App& app);

struct MapStyle {
  Duration time{};  ///< For animated tiles.
  bool parallax = true;
};

/// Draws the visible tile and image layers, each as one shape. `tilemaps` does it for the level.
void draw_map(Canvas& canvas, const Tilemap& map, const Lens& lens, const MapStyle& style = {});

namespace detail {

/// Draws the objects that are tiles where the editor shows them, without parallax.
void draw_placed_objects(Canvas& canvas, const Tilemap& map, const Lens& lens);

/// Spawns the map's objects that `wanted` picks by their ids. False for a mistake.
bool spawn_objects(World& world, const Pack& pack, const Tilemap& map,
                   FunctionRef<bool(std::uint32_t)> wanted, Mistake& mistake);

}  // namespace detail
}  // namespace kohaku
