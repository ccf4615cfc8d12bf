// A box moves along one axis at a time, and only what it overlaps across that axis can stop it. All
// sums are exact, so a box that rests on a floor overlaps none of it, and no seam can catch it.
#include <array>
#include <kohaku/tilemap/tilemap.hpp>

#include "cells.hpp"

namespace kohaku {

using namespace detail;

namespace {

/// In raw `Fixed` units, but wide, so that a box may go to the very edge of the world.
using Coordinate = std::int64_t;

struct Extent {
  Coordinate low;
  Coordinate high;

  [[nodiscard]] bool overlaps(const Extent& other) const {
    return low < other.high && other.low < high;
  }
};

/// Along x, then along y.
using Area = std::array<Extent, 2>;

Area area_of(const Box& box) {
  // A box without width would slip between two tiles.
  const auto extent = [](Fixed low, Fixed high) {
    return Extent{low.raw(), std::max<Coordinate>(high.raw(), Coordinate{low.raw()} + 1)};
  };
  return {extent(box.min.x, box.max.x), extent(box.min.y, box.max.y)};
}

Area area_of(const Rect& pixels) {
  const auto raw = [](int pixel) { return Coordinate{pixel} * Fixed::raw_one; };
  return {{{raw(pixels.x), raw(pixels.right())}, {raw(pixels.y), raw(pixels.bottom())}}};
}

/// Calls `visit(const Area&)` with each solid that overlaps the area.
template <class Visit>
void each_solid(const MapHeader& map, const Area& area, Visit visit) {
  const auto pixel = [](Coordinate raw) { return static_cast<int>(raw >> 16); };
  const Rect pixels = Rect::between(pixel(area[0].low), pixel(area[1].low), pixel(area[0].high) + 1,
                                    pixel(area[1].high) + 1);
  for (const LayerRecord& layer : map[map.layers]) {
    if (!layer.is(LayerRecord::some_solid)) continue;
    const Rect whole{0, 0, layer.cell_width, layer.cell_height};
    const Rect cells = cells_reaching(layer, pixels);
    for (int row = cells.y; row < cells.bottom(); ++row) {
      for (int column = cells.x; column < cells.right(); ++column) {
        const unsigned tile = map.tile_in(layer, column, row);
        const Rect own = map[map.tiles][tile].solid.rect();
        const Rect shape =
            own.empty() && tile != 0 && layer.is(LayerRecord::all_solid) ? whole : own;
        if (shape.empty()) continue;
        const Point corner = corner_of(layer, column, row);
        const Area solid = area_of(shape.moved(corner.x, corner.y));
        if (solid[0].overlaps(area[0]) && solid[1].overlaps(area[1])) visit(solid);
      }
    }
  }
}

/// Moves the box as far as it can go, and returns how far that was.
Coordinate advance(const MapHeader& map, Area& box, std::size_t axis, Coordinate wanted) {
  const Extent from = box[axis];
  Area swept = box;
  swept[axis] =
      wanted > 0 ? Extent{from.high, from.high + wanted} : Extent{from.low + wanted, from.low};
  Coordinate free = wanted;
  each_solid(map, swept, [&](const Area& solid) {
    if (solid[axis].overlaps(from)) return;
    free = wanted > 0 ? std::min(free, solid[axis].low - from.high)
                      : std::max(free, solid[axis].high - from.low);
  });
  box[axis] = {from.low + free, from.high + free};
  return free;
}

}  // namespace

bool Tilemap::is_blocked(const Box& box) const {
  bool blocked = false;
  each_solid(*header_, area_of(box), [&](const Area& /*solid*/) { blocked = true; });
  return blocked;
}

Slide Tilemap::slide(const Box& box, Vec2 motion) const {
  // A long move is made in strides of half a tile, so that it stays near the straight line.
  const int stride = std::max(std::min(header_->tile_width, header_->tile_height) / 2, 1);
  const int longest =
      std::max({motion.x.ceil(), -motion.x.floor(), motion.y.ceil(), -motion.y.floor()});
  const int strides = longest / stride + 1;

  const std::array<std::int32_t, 2> whole{motion.x.raw(), motion.y.raw()};
  std::array<std::int32_t, 2> moved{};
  std::array<int, 2> normal{};
  Area area = area_of(box);
  for (int left = strides; left > 0; --left) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const std::int32_t wanted = normal[axis] == 0 ? (whole[axis] - moved[axis]) / left : 0;
      if (wanted == 0) continue;
      const auto free = static_cast<std::int32_t>(advance(*header_, area, axis, wanted));
      moved[axis] += free;
      if (free != wanted) normal[axis] = wanted > 0 ? -1 : 1;
    }
  }
  return {{Fixed::from_raw(moved[0]), Fixed::from_raw(moved[1])}, {normal[0], normal[1]}};
}

}  // namespace kohaku
