// An LDtk layer is a list of tiles that may overlap in any way, while a map's layer has one tile a
// cell and one opacity, and is drawn by rows. This deals the tiles out to a few such planes.
#pragma once

#include <cstdint>
#include <kohaku/math/rect.hpp>
#include <map>
#include <vector>

#include "import/node.hpp"

namespace kohaku::bake::ldtk {

/// A row, then a column, so that cells sort in the order of drawing.
using Cell = std::pair<int, int>;

struct Plane {
  double opacity = 1;
  /// Tiles that reach out of their cells make a layer slower to draw, so they get their own planes.
  bool overhangs = false;
  std::map<Cell, std::uint32_t> gids{};
};

struct PlacedTile {
  Cell cell;
  Rect pixels;
  std::uint32_t gid = 0;
  double opacity = 1;
  bool overhangs = false;
};

/// From the bottom up, so that each tile is drawn over all earlier ones that it overlaps. `layer`
/// is blamed if that takes too many.
[[nodiscard]] std::vector<Plane> planes_of(const std::vector<PlacedTile>& tiles, const Node& layer);

}  // namespace kohaku::bake::ldtk
