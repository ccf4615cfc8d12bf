#pragma once

#include <algorithm>
#include <kohaku/tilemap/detail/records.hpp>
#include <optional>

namespace kohaku::detail {

/// Rounds down, for a positive divisor.
constexpr int floor_divide(int value, int divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

inline bool repeats(const LayerRecord& layer) {
  return layer.is(LayerRecord::repeat_x) || layer.is(LayerRecord::repeat_y);
}

/// The cells whose tiles can reach into these pixels of the map. They lie within the layer, except
/// along an axis on which it repeats.
inline Rect cells_reaching(const LayerRecord& layer, const Rect& pixels) {
  const Rect reach = layer.reach.rect().moved(static_cast<int>(layer.x), static_cast<int>(layer.y));
  int left = floor_divide(pixels.x - reach.right(), layer.cell_width) + 1;
  int top = floor_divide(pixels.y - reach.bottom(), layer.cell_height) + 1;
  int right = floor_divide(pixels.right() - 1 - reach.x, layer.cell_width) + 1;
  int bottom = floor_divide(pixels.bottom() - 1 - reach.y, layer.cell_height) + 1;
  if (!layer.is(LayerRecord::repeat_x)) {
    left = std::max(left, 0);
    right = std::min<int>(right, layer.columns);
  }
  if (!layer.is(LayerRecord::repeat_y)) {
    top = std::max(top, 0);
    bottom = std::min<int>(bottom, layer.rows);
  }
  return Rect::between(left, top, right, bottom);
}

/// The top left corner of a cell, in pixels of the map.
inline Point corner_of(const LayerRecord& layer, int column, int row) {
  return {static_cast<int>(layer.x) + column * layer.cell_width,
          static_cast<int>(layer.y) + row * layer.cell_height};
}

/// The cell that holds the point, if the layer has one there.
inline std::optional<Point> cell_at(const LayerRecord& layer, Vec2 point) {
  const Point first = corner_of(layer, 0, 0);
  const Point cell{floor_divide(point.x.floor() - first.x, layer.cell_width),
                   floor_divide(point.y.floor() - first.y, layer.cell_height)};
  return Rect{0, 0, layer.columns, layer.rows}.contains(cell) ? std::optional(cell) : std::nullopt;
}

/// Null in a map without details. The object must be one of the map's own.
inline const ObjectDetails* details_of(const MapHeader& map, const ObjectRecord& object) {
  const std::span<const ObjectDetails> all = map[map.details().objects];
  const auto index = static_cast<std::size_t>(&object - map[map.objects].data());
  return index < all.size() ? &all[index] : nullptr;
}

inline const LayerDetails& layer_of(const MapHeader& map, const ObjectRecord& object) {
  static constexpr LayerDetails plain{};
  const ObjectDetails* details = details_of(map, object);
  return details != nullptr ? map[map.details().layers][details->layer] : plain;
}

}  // namespace kohaku::detail
