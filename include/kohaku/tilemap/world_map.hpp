// Where several maps lie in one world: a `.world` file of Tiled, or a world of an LDtk project.
//
//   const WorldMap world = pack.get(assets::overworld);
//   const Rect here = world.find(level.map)->area;
//   const Point in_world{here.x + at.position.x.floor(), here.y + at.position.y.floor()};
//   if (const auto next = world.map_at(in_world); next && next->map != level.map) level.next =
//   next->map;
//
// A world can be larger than a `Vec2` reaches, so its places are whole pixels.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/tilemap/tilemap.hpp>
#include <optional>
#include <span>

namespace kohaku {

struct PlacedMap {
  Handle<Tilemap> map;
  Rect area;  ///< The map's own origin lies at the top left corner.
};

/// In a pack, it is its `PlacedMap`s side by side.
class WorldMap {
 public:
  static constexpr std::uint32_t tag = asset_tag("WMAP");
  /// No place in a world is farther from its origin, and no map is larger.
  static constexpr int farthest = 1 << 29;

  /// The maps come in the order of the world's file.
  [[nodiscard]] std::span<const PlacedMap> maps() const { return maps_; }
  /// There is no result if the map is not part of this world.
  [[nodiscard]] std::optional<PlacedMap> find(Handle<Tilemap> map) const;
  /// The first map that holds that pixel of the world.
  [[nodiscard]] std::optional<PlacedMap> map_at(Point point) const;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static WorldMap read(Bytes data);

 private:
  explicit WorldMap(std::span<const PlacedMap> maps) : maps_(maps) {}

  std::span<const PlacedMap> maps_;
};

}  // namespace kohaku
