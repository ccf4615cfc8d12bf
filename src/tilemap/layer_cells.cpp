#include "layer_cells.hpp"

#include <algorithm>
#include <kohaku/base/hash.hpp>

#include "cells.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

unsigned tile_of_type(const MapHeader& map, std::uint32_t type) {
  const std::span<const NamedTile> all = map[map.details().named_tiles];
  const auto found = std::ranges::lower_bound(all, type, {}, &NamedTile::type);
  return found != all.end() && found->type == type ? static_cast<unsigned>(found->tile) : 0;
}

void LayerCells::take(std::span<const TileChange> all) {
  if (layer_.is(LayerRecord::picture)) return;
  const auto own =
      std::ranges::equal_range(all, name_hash(map_.text(layer_.name)), {}, &TileChange::layer);
  changes_ = {own.begin(), own.end()};
  if (!changes_.empty()) widen();
}

void LayerCells::widen() {
  const Point first = corner_of(layer_, 0, 0);
  const auto cells_in = [](int pixels, int side) {
    return std::max(-floor_divide(-pixels, side), 0);
  };
  added_ = {cells_in(first.x - map_.top_left.x.floor(), layer_.cell_width),
            cells_in(first.y - map_.top_left.y.floor(), layer_.cell_height)};
  const auto count = [&](int before, int own, int pixels, int side) {
    return static_cast<std::uint16_t>(
        std::min<int>(before + std::max(own, cells_in(pixels, side)), UINT16_MAX));
  };
  LayerRecord& wide = wide_.emplace(layer_);
  wide.x -= added_.x * layer_.cell_width;
  wide.y -= added_.y * layer_.cell_height;
  wide.columns =
      count(added_.x, layer_.columns, map_.bottom_right.x.ceil() - first.x, layer_.cell_width);
  wide.rows =
      count(added_.y, layer_.rows, map_.bottom_right.y.ceil() - first.y, layer_.cell_height);
  const Rect reach = layer_.reach.rect().joined(map_.details().named_reach.rect());
  const auto narrow = [](int value) {
    return static_cast<std::int16_t>(std::min<int>(value, INT16_MAX));
  };
  wide.reach = {narrow(reach.x), narrow(reach.y), narrow(reach.width), narrow(reach.height)};
}

unsigned LayerCells::changed_tile_in(int column, int row) const {
  if (!changes_.empty()) {
    const std::uint64_t cell = TileChange{changes_.front().layer, static_cast<std::uint16_t>(row),
                                          static_cast<std::uint16_t>(column)}
                                   .cell();
    const auto found = std::ranges::lower_bound(changes_, cell, {}, &TileChange::cell);
    if (found != changes_.end() && found->cell() == cell) return tile_of_type(map_, found->type);
  }
  const Point own{column - added_.x, row - added_.y};
  return Rect{0, 0, layer_.columns, layer_.rows}.contains(own) ? map_.tile_in(layer_, own.x, own.y)
                                                               : 0;
}

}  // namespace kohaku::detail
