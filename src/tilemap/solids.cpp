#include "solids.hpp"

#include <algorithm>
#include <kohaku/base/detail/old_rules.hpp>

#include "cells.hpp"
#include "layer_cells.hpp"

namespace kohaku::detail {
namespace {

Coordinate raw(int pixel) { return Coordinate{pixel} * Fixed::raw_one; }

Area area_of_pixels(const Rect& pixels) {
  return {{{raw(pixels.x), raw(pixels.right())}, {raw(pixels.y), raw(pixels.bottom())}}};
}

Area area_from(Point origin, const Box& box) {
  return {{{box.min.x.raw() + raw(origin.x), box.max.x.raw() + raw(origin.x)},
           {box.min.y.raw() + raw(origin.y), box.max.y.raw() + raw(origin.y)}}};
}

Rect pixels_touching(const Area& area) {
  const auto pixel = [](Coordinate place) { return static_cast<int>(place >> 16); };
  return Rect::between(pixel(area[0].low - 1), pixel(area[1].low - 1), pixel(area[0].high) + 1,
                       pixel(area[1].high) + 1);
}

class Search {
 public:
  Search(const Tilemap& map, const Area& area, ConvexVisitor visit, bool finds_footholds)
      : map_(map.records()),
        details_(old_rules::only_tiles_boxes_are_solid.applies() ? no_details : map_.details()),
        changes_(map.changes().cells),
        pixels_(pixels_touching(area)),
        visit_(visit),
        finds_footholds_(finds_footholds) {}

  void run() const {
    for (const LayerRecord& layer : map_[map_.layers]) {
      const LayerCells cells(map_, layer, changes_);
      if (layer.is(LayerRecord::some_solid) || !cells.changes().empty() ||
          (finds_footholds_ && layer.is(LayerRecord::some_footholds))) {
        visit_layer(cells);
      }
    }
    for (const WallGroup& group : map_[details_.walls]) {
      if (overlap(area_from({}, group.bounds), area_of_pixels(pixels_))) {
        visit_pieces(group.pieces, {}, Solidity::wall);
      }
    }
  }

 private:
  void visit_layer(const LayerCells& cells) const {
    const Rect reached = cells_reaching(cells.grid(), pixels_);
    for (int row = reached.y; row < reached.bottom(); ++row) {
      for (int column = reached.x; column < reached.right(); ++column) {
        if (const unsigned tile = cells.tile_in(column, row); tile != 0) {
          visit_tile(cells, {column, row}, tile);
        }
      }
    }
  }

  void visit_tile(const LayerCells& cells, Point cell, unsigned tile) const {
    const LayerRecord& layer = cells.grid();
    const Point corner = corner_of(layer, cell.x, cell.y);
    const Rect whole{corner.x, corner.y, layer.cell_width, layer.cell_height};
    const Solidity solidity = solidity_of(layer, tile);
    if (solidity == Solidity::ladder) {
      const bool goes_on =
          cell.y > 0 && solidity_of(layer, cells.tile_in(cell.x, cell.y - 1)) == solidity;
      return visit_(
          {.area = area_of_pixels(whole), .solidity = goes_on ? solidity : Solidity::ladder_top});
    }
    const std::span<const TileDetails> shapes = map_[details_.tiles];
    if (tile < shapes.size() && shapes[tile].pieces.count != 0) {
      return visit_pieces(shapes[tile].pieces, corner, solidity);
    }
    const Rect own = map_[map_.tiles][tile].solid.rect().moved(corner.x, corner.y);
    if (!own.empty() || layer.is(LayerRecord::all_solid) || solidity == Solidity::one_way) {
      visit_({.area = area_of_pixels(own.empty() ? whole : own), .solidity = solidity});
    }
  }

  void visit_pieces(MapTable<SolidPiece> pieces, Point origin, Solidity solidity) const {
    for (const SolidPiece& piece : map_[pieces]) {
      visit_({area_from(origin, piece.bounds), map_[piece.slants], origin, solidity});
    }
  }

  [[nodiscard]] Solidity solidity_of(const LayerRecord& layer, unsigned tile) const {
    if (!finds_footholds_ || tile == 0) return Solidity::wall;
    const std::uint16_t flags = map_[map_.tiles][tile].flags;
    if ((flags & TileRecord::ladder) != 0 || layer.is(LayerRecord::all_ladders))
      return Solidity::ladder;
    const bool is_one_way =
        (flags & TileRecord::one_way) != 0 || layer.is(LayerRecord::all_one_way);
    return is_one_way ? Solidity::one_way : Solidity::wall;
  }

  const MapHeader& map_;
  const MapDetails& details_;
  std::span<const TileChange> changes_;
  Rect pixels_;
  ConvexVisitor visit_;
  bool finds_footholds_;
};

}  // namespace

Area area_of(const Box& box) {
  const auto extent = [](Fixed low, Fixed high) {
    return Extent{low.raw(), std::max<Coordinate>(high.raw(), Coordinate{low.raw()} + 1)};
  };
  return {extent(box.min.x, box.max.x), extent(box.min.y, box.max.y)};
}

Coordinate Convex::gap(const Slant& slant, const Area& box) const {
  // The corner that is farthest against the normal decides.
  const Coordinate x = slant.normal[0] > 0 ? box[0].low : box[0].high;
  const Coordinate y = slant.normal[1] > 0 ? box[1].low : box[1].high;
  return (x - raw(origin.x) - slant.point.x.raw()) * slant.normal[0] +
         (y - raw(origin.y) - slant.point.y.raw()) * slant.normal[1];
}

bool Convex::overlaps(const Area& box) const {
  return overlap(area, box) &&
         std::ranges::all_of(slants, [&](const Slant& slant) { return gap(slant, box) < 0; });
}

void each_solid(const Tilemap& map, const Area& area, ConvexVisitor visit) {
  Search(map, area, visit, false).run();
}

void each_foothold_and_solid(const Tilemap& map, const Area& area, ConvexVisitor visit) {
  Search(map, area, visit, true).run();
}

}  // namespace kohaku::detail
