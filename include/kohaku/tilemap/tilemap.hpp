// A map from Tiled or LDtk, read in place from the pack. A pixel of the map is a unit of the world.
//
//   const Tilemap map = pack.get(assets::dungeon);
//   const Slide slide = map.slide(Box::around(at.position, {10, 12}), velocity * time.delta);
//   at.position += slide.moved;
//
// To show a map and spawn its objects, see level.hpp.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/box.hpp>
#include <kohaku/tilemap/detail/changes.hpp>
#include <kohaku/tilemap/detail/records.hpp>
#include <kohaku/tilemap/properties.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace kohaku {

struct Tile {
  std::uint32_t id = 0;   ///< In its tileset.
  std::string_view type;  ///< Its class in Tiled.
  Flips flips{};          ///< How it is mirrored in this cell.
  Properties properties{};
};

/// A layer of tiles, of objects or of an image, or a group of layers.
struct MapLayer {
  std::string_view name;
  std::string_view type;  ///< Its class in Tiled.
  Properties properties;
};

/// An object as it was placed in Tiled.
struct PlacedObject {
  std::uint32_t id = 0;
  std::string_view name;
  std::string_view type;  ///< Its class in Tiled.
  Vec2 center;
  Vec2 size;
  Angle rotation;
  std::span<const Vec2> points;  ///< Of a polygon or polyline, in the world.
  std::string_view layer{};      ///< The name of the layer that it lies on.
  Properties properties{};       ///< Its own, and those of its template, its tile and its class.
};

/// How far a box got.
struct Slide {
  Vec2 moved;
  /// Of the faces that stopped it, with each coordinate -1, 0 or 1. On a floor, y is -1.
  Vec2 normal;
};

class Tilemap {
 public:
  static constexpr std::uint32_t tag = asset_tag("TMAP");

  [[nodiscard]] Box bounds() const { return {header_->top_left, header_->bottom_right}; }
  [[nodiscard]] Size tile_size() const { return {header_->tile_width, header_->tile_height}; }
  /// The map's class in Tiled.
  [[nodiscard]] std::string_view type() const { return header_->text(header_->details().type); }
  [[nodiscard]] Properties properties() const { return {*header_, header_->details().properties}; }
  /// The colour is clear if the map has none. The engine leaves it to the game to draw.
  [[nodiscard]] Color background() const { return header_->details().background; }

  /// Layers count from the lowest, and a group comes before the layers in it.
  [[nodiscard]] std::size_t layer_count() const { return header_->details().layers.count; }
  [[nodiscard]] MapLayer layer(std::size_t index) const;
  [[nodiscard]] std::optional<MapLayer> find_layer(std::string_view name) const;

  /// The tile whose cell holds the point, in the highest layer that has one, or else in the layer
  /// of that name.
  [[nodiscard]] std::optional<Tile> tile_at(Vec2 point, std::string_view layer = {}) const;

  /// Whether the box reaches into something solid. Touching it does not count.
  [[nodiscard]] bool is_blocked(const Box& box) const;
  /// Moves a box at any speed until it meets something solid, and then along it. What it starts
  /// inside does not stop it, so it can always get out. It walks up a slope of at most 45 degrees
  /// and rests on one, and it slides down a steeper one.
  [[nodiscard]] Slide slide(const Box& box, Vec2 motion) const;

  [[nodiscard]] std::size_t object_count() const { return header_->objects.count; }
  [[nodiscard]] PlacedObject object(std::size_t index) const;
  [[nodiscard]] std::optional<PlacedObject> find_object(std::string_view name) const;
  [[nodiscard]] std::optional<PlacedObject> find_object(std::uint32_t id) const;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Tilemap read(Bytes data);

  /// For the engine and its tools.
  [[nodiscard]] const detail::MapHeader& records() const { return *header_; }
  [[nodiscard]] const detail::MapChanges& changes() const { return changes_; }
  [[nodiscard]] Tilemap with_changes(const detail::MapChanges& made) const {
    Tilemap changed = *this;
    changed.changes_ = made;
    return changed;
  }

 private:
  explicit Tilemap(const detail::MapHeader& header) : header_(&header) {}

  const detail::MapHeader* header_;
  detail::MapChanges changes_;
};

namespace detail {
/// Null if the map has no object of that id.
[[nodiscard]] const ObjectRecord* find_object(const MapHeader& map, std::uint32_t id);
}  // namespace detail

}  // namespace kohaku
