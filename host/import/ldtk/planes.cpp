#include "import/ldtk/planes.hpp"

#include <algorithm>

namespace kohaku::bake::ldtk {
namespace {

constexpr std::size_t most_planes = 1024;
constexpr std::size_t most_comparisons = std::size_t{1} << 28U;

bool suits(const Plane& plane, const PlacedTile& tile) {
  return plane.opacity == tile.opacity && (plane.overhangs || !tile.overhangs) &&
         !plane.gids.contains(tile.cell);
}

}  // namespace

std::vector<Plane> planes_of(const std::vector<PlacedTile>& tiles, const Node& layer) {
  // No tile is larger than a square, so a tile is listed in four of them at most.
  int side = 1;
  for (const PlacedTile& tile : tiles)
    side = std::max({side, tile.pixels.width, tile.pixels.height});
  const auto square_of = [&](int pixel) { return (pixel >= 0 ? pixel : pixel - side + 1) / side; };
  struct Dealt {
    const PlacedTile* tile;
    std::size_t plane;
  };
  std::map<Cell, std::vector<Dealt>> squares;

  std::vector<Plane> planes;
  std::size_t comparisons = 0;
  std::vector<std::vector<Dealt>*> touched;
  for (const PlacedTile& tile : tiles) {
    const Rect& pixels = tile.pixels;
    touched.clear();
    for (int y = square_of(pixels.y); y <= square_of(pixels.bottom() - 1); ++y) {
      for (int x = square_of(pixels.x); x <= square_of(pixels.right() - 1); ++x) {
        touched.push_back(&squares[{y, x}]);
      }
    }
    std::size_t index = 0;
    for (const std::vector<Dealt>* square : touched) {
      comparisons += square->size();
      for (const auto& [earlier, plane] : *square) {
        if (earlier->pixels.intersection(pixels).empty()) continue;
        index = std::max(index, earlier->cell < tile.cell ? plane : plane + 1);
      }
    }
    for (; index < planes.size() && !suits(planes[index], tile); ++index) ++comparisons;
    if (index == most_planes || comparisons > most_comparisons) {
      layer.fail("this layer's tiles overlap too much; the limit is a stack of 1024");
    }
    if (index == planes.size()) planes.push_back({tile.opacity, tile.overhangs});
    planes[index].gids[tile.cell] = tile.gid;
    for (std::vector<Dealt>* square : touched) square->push_back({&tile, index});
  }
  return planes;
}

}  // namespace kohaku::bake::ldtk
