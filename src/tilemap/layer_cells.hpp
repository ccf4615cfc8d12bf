// The cells of a layer, as a game has changed them.
#pragma once

#include <kohaku/tilemap/detail/changes.hpp>
#include <kohaku/tilemap/detail/records.hpp>
#include <optional>

namespace kohaku::detail {

/// The index of the tile of the class with that `name_hash`; 0 if the map has none.
[[nodiscard]] unsigned tile_of_type(const MapHeader& map, std::uint32_t type);

class LayerCells {
 public:
  /// The changes may be those of all layers.
  LayerCells(const MapHeader& map, const LayerRecord& layer, std::span<const TileChange> changes)
      : map_(map), layer_(layer) {
    if (!changes.empty()) take(changes);
  }

  /// A pack keeps only the part of a layer that has tiles. This makes `grid` cover the whole map,
  /// as it does anyway once the layer has a change.
  void widen();

  [[nodiscard]] const LayerRecord& grid() const { return wide_ ? *wide_ : layer_; }
  [[nodiscard]] std::span<const TileChange> changes() const { return changes_; }

  /// For a cell of `grid`.
  [[nodiscard]] unsigned tile_in(int column, int row) const {
    return wide_ ? changed_tile_in(column, row) : map_.tile_in(layer_, column, row);
  }

 private:
  void take(std::span<const TileChange> all);
  [[nodiscard]] unsigned changed_tile_in(int column, int row) const;

  const MapHeader& map_;
  const LayerRecord& layer_;
  std::span<const TileChange> changes_;
  std::optional<LayerRecord> wide_;
  Point added_;  ///< The columns and rows that `widen` has put before the layer's own.
};

}  // namespace kohaku::detail
