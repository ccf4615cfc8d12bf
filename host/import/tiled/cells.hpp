// The cells of a tile layer, in each way that Tiled writes them.
#pragma once

#include <cstdint>
#include <kohaku/math/rect.hpp>
#include <vector>

#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

/// No place on a map is farther from its origin, in pixels, since `Fixed` could not hold it.
inline constexpr int farthest = 32767;
inline constexpr std::int64_t most_cells_in_layer = std::int64_t{4096} * 4096;
inline constexpr std::int64_t most_cells_in_map = 4 * most_cells_in_layer;

/// A finite layer, or a chunk of an infinite one.
struct Block {
  const Element* element = nullptr;
  Rect cells;
  std::vector<std::uint32_t> gids;  ///< Rows from the top.
};

/// Counts the cells of a map, so that a small file cannot ask for much memory or time.
class CellBudget {
 public:
  void take(const Element& layer, Size cells);

 private:
  std::int64_t taken_ = 0;
};

[[nodiscard]] std::vector<Block> read_blocks(const Element& layer, const Element& data,
                                             Size map_size, CellBudget& budget);

/// The bytes that the element's content stands for.
[[nodiscard]] std::string decode_base64(const Element& element);

}  // namespace kohaku::bake::tiled
