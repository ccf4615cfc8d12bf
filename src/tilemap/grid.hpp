// The quick way to paint a layer: at a whole scale, with each tile inside its own cell.
#pragma once

#include <algorithm>
#include <optional>

#include "cells.hpp"
#include "layer_shape.hpp"

namespace kohaku::detail {

/// How a layer lies on the canvas at a whole scale, as nearly all games have it, in 32 bits.
struct WholeScale {
  /// None also if a tile would be too large for the ordinary samplers, or the layer too far away.
  [[nodiscard]] static std::optional<WholeScale> of(const LayerShape& shape) {
    constexpr int greatest_zoom = 64;
    const int zoom = held(shape.across.scale >> 16, greatest_zoom);
    const ShortRect reach = shape.layer->reach;
    const Point origin = shape.place();
    const auto is_near = [](int place) { return place > -(1 << 24) && place < 1 << 24; };
    if (shape.across.scale != zoom * Fixed::raw_one || shape.down.scale != shape.across.scale ||
        !is_near(origin.x) || !is_near(origin.y) ||
        (std::max(reach.width, reach.height) * zoom > ordinary_side &&
         !(zoom == 1 && shape.layer->is(LayerRecord::picture)))) {
      return std::nullopt;
    }
    return WholeScale{origin, zoom};
  }

  [[nodiscard, gnu::always_inline]] Rect to_canvas(const Rect& pixels) const {
    return {origin.x + pixels.x * zoom, origin.y + pixels.y * zoom, pixels.width * zoom,
            pixels.height * zoom};
  }
  [[nodiscard]] Rect to_map(const Rect& area) const {
    const Rect moved = area.moved(-origin.x, -origin.y);
    if (zoom == 1) return moved;
    return Rect::between(floor_divide(moved.x, zoom), floor_divide(moved.y, zoom),
                         floor_divide(moved.right() - 1, zoom) + 1,
                         floor_divide(moved.bottom() - 1, zoom) + 1);
  }

  Point origin;
  int zoom;
};

/// Whether no tile reaches beyond its cell, so that their order makes no difference.
[[nodiscard]] inline bool keeps_to_cells(const LayerRecord& layer) {
  return layer.reach.rect() == Rect{0, 0, layer.cell_width, layer.cell_height};
}

/// For the tile of an image layer.
[[nodiscard]] inline bool has_opaque_rows(const TileRecord& picture, int top, int count) {
  return top >= picture.solid.y && top + count <= picture.solid.y + picture.solid.height;
}

/// Damages what the layer's tiles cover; with `before`, only those that showed another frame then.
void cover_grid(const LayerShape& shape, WholeScale scale, Damage& damage,
                const LayerShape* before);

}  // namespace kohaku::detail
