// Tiles that change while a level is played. The changes are in the world, and the map stays in
// flash.
//
//   app.add(changing_tiles<64>);   // room for 64 changed cells
//
//   void dig(Tiles tiles, const Spade& spade) {
//     const std::optional<Tile> tile = tiles.map().tile_at(spade.tip, "ground");
//     if (tile && tile->type == "earth") tiles.set("ground", spade.tip, "hole");
//   }
//
// A tile goes by its class. Loading a level, also the same one again, undoes all changes.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <kohaku/tilemap/detail/level_parts.hpp>
#include <string_view>

namespace kohaku {

/// A system's parameter: the level's map with its changes, which `pack.get(level.map)` lacks. It
/// needs only the bundle `tilemaps`, and a level that is loaded.
class LevelMap : public Tilemap {
 public:
  [[nodiscard]] static LevelMap from_parameters(const World& world,
                                                const detail::LevelParts& parts);

 private:
  explicit LevelMap(const Tilemap& map) : Tilemap(map) {}
};

/// A parameter of step systems.
class Tiles {
 public:
  [[nodiscard]] static Tiles from_parameters(World& world, const detail::LevelParts& parts) {
    return {world, parts};
  }

  /// It is good until the next change.
  [[nodiscard]] LevelMap map() const { return LevelMap::from_parameters(*world_, *parts_); }

  /// Puts the tile of that class into the layer's cell that holds the point. Outside the map it
  /// does nothing. An unknown layer or class ends the run, as does one changed cell too many.
  void set(std::string_view layer, Vec2 point, std::string_view type) const;
  void clear(std::string_view layer, Vec2 point) const { set(layer, point, {}); }

 private:
  Tiles(World& world, const detail::LevelParts& parts) : world_(&world), parts_(&parts) {}

  void keep(const detail::TileChange& change, bool is_as_baked) const;

  World* world_;
  const detail::LevelParts* parts_;
};

namespace detail {

template <std::size_t Capacity>
struct TileChanges {
  List<TileChange, Capacity> cells;
};

/// As `KOHAKU_REFLECT`, with one name for every capacity.
template <std::size_t Capacity>
constexpr auto kohaku_reflect(Tag<TileChanges<Capacity>> /*tag*/) {
  return declare("TileChanges", Member{"cells", &type_table<List<TileChange, Capacity>>});
}

void changing_tiles(App& app, const Storage& changes);

}  // namespace detail

/// The bundle, which takes 12 bytes for each cell that may differ from the map. It adds `tilemaps`.
template <std::size_t Capacity>
void changing_tiles(App& app) {
  app.insert_resource(detail::TileChanges<Capacity>{});
  detail::changing_tiles(app, storage_of<detail::TileChanges<Capacity>, Role::resource>());
}

}  // namespace kohaku
