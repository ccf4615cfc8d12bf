#include "solids.hpp"

#include <algorithm>
#include <kohaku/base/detail/old_rules.hpp>

#include "cells.hpp"

namespace kohaku::detail {
namespace {

using Visitor = FunctionRef<void(const Solid&)>;

Coordinate raw(int pixel) { return Coordinate{pixel} * Fixed::raw_one; }

Area area_of(const Rect& pixels) {
  return {{{raw(pixels.x), raw(pixels.right())}, {raw(pixels.y), raw(pixels.bottom())}}};
}

Area area_of(const Box& box, Point origin) {
  return {{{box.min.x.raw() + raw(origin.x), box.max.x.raw() + raw(origin.x)},
           {box.min.y.raw() + raw(origin.y), box.max.y.raw() + raw(origin.y)}}};
}

void visit_pieces(const MapHeader& map, MapTable<SolidPiece> pieces, Point origin, Visitor visit) {
  for (const SolidPiece& piece : map[pieces]) {
    visit({area_of(piece.bounds, origin), map[piece.slants], origin});
  }
}

/// `shapes` is empty if every tile counts as one rectangle.
void visit_layer(const MapHeader& map, const LayerRecord& layer, const Rect& pixels,
                 std::span<const TileDetails> shapes, Visitor visit) {
  const Rect whole{0, 0, layer.cell_width, layer.cell_height};
  const Rect cells = cells_reaching(layer, pixels);
  for (int row = cells.y; row < cells.bottom(); ++row) {
    for (int column = cells.x; column < cells.right(); ++column) {
      const unsigned tile = map.tile_in(layer, column, row);
      if (tile == 0) continue;
      const Point corner = corner_of(layer, column, row);
      if (tile < shapes.size() && shapes[tile].pieces.count != 0) {
        visit_pieces(map, shapes[tile].pieces, corner, visit);
        continue;
      }
      const Rect own = map[map.tiles][tile].solid.rect();
      const Rect shape = own.empty() && layer.is(LayerRecord::all_solid) ? whole : own;
      if (!shape.empty()) visit({area_of(shape.moved(corner.x, corner.y)), {}, {}});
    }
  }
}

}  // namespace

Coordinate Solid::gap(const Slant& slant, const Area& box) const {
  // The corner that is farthest against the normal decides.
  const Coordinate x = slant.normal[0] > 0 ? box[0].low : box[0].high;
  const Coordinate y = slant.normal[1] > 0 ? box[1].low : box[1].high;
  return (x - raw(origin.x) - slant.point.x.raw()) * slant.normal[0] +
         (y - raw(origin.y) - slant.point.y.raw()) * slant.normal[1];
}

bool Solid::overlaps(const Area& box) const {
  return area[0].overlaps(box[0]) && area[1].overlaps(box[1]) &&
         std::ranges::all_of(slants, [&](const Slant& slant) { return gap(slant, box) < 0; });
}

void each_solid(const MapHeader& map, const Area& area, Visitor visit) {
  const auto pixel = [](Coordinate place) { return static_cast<int>(place >> 16); };
  const Rect pixels = Rect::between(pixel(area[0].low - 1), pixel(area[1].low - 1),
                                    pixel(area[0].high) + 1, pixel(area[1].high) + 1);
  const MapDetails& details =
      old_rules::only_tiles_boxes_are_solid.applies() ? no_details : map.details();
  for (const LayerRecord& layer : map[map.layers]) {
    if (layer.is(LayerRecord::some_solid))
      visit_layer(map, layer, pixels, map[details.tiles], visit);
  }
  const Area near = area_of(pixels);
  for (const WallGroup& group : map[details.walls]) {
    const Area around = area_of(group.bounds, {});
    if (around[0].overlaps(near[0]) && around[1].overlaps(near[1])) {
      visit_pieces(map, group.pieces, {}, visit);
    }
  }
}

}  // namespace kohaku::detail
