// What an .aseprite file holds. Its pixels stay compressed, in the source, until they are drawn.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "bake/sheets.hpp"
#include "import/source.hpp"

namespace kohaku::bake::aseprite {

inline constexpr std::size_t no_parent = SIZE_MAX;

using Palette = std::array<Color, 256>;

struct Layer {
  std::string name;
  std::size_t parent = no_parent;
  bool visible = true;  ///< And so are all its groups.
  bool is_group = false;
  bool is_background = false;
  int blend_mode = 0;
  int opacity = 255;
  std::uint32_t tileset = 0;
  int place_in_group = 0;  ///< From the bottom.
};

/// Rows of pixels or of tiles.
struct Block {
  Size size;
  std::size_t bytes_each = 0;
  std::string_view data;
  bool compressed = true;
};

/// Which bits of a tile mean what.
struct TileMasks {
  std::uint32_t id;
  std::uint32_t flip_x;
  std::uint32_t flip_y;
  std::uint32_t flip_diagonal;
};

struct Cel {
  Point place;
  int opacity = 255;
  int z_index = 0;
  Block block;
  std::optional<TileMasks> tiles;
};

struct Tileset {
  std::string name;
  Size tile;
  std::optional<Block>
      block;  ///< The tiles, one below the other. None if they are in another file.
};

struct Frame {
  Duration duration;
  std::size_t palette = 0;
  std::map<std::size_t, Cel> cels;  ///< By layer.
};

struct Document {
  Size size;
  std::size_t bytes_per_pixel = 0;
  std::uint8_t clear_index = 0;
  /// Each group is drawn by itself, and then blended as a whole.
  bool blends_groups = false;
  bool has_square_pixels = true;
  std::vector<Layer> layers;  ///< From the bottom, each group before what it holds.
  std::vector<Frame> frames;
  std::vector<Palette> palettes;
  std::map<std::uint32_t, Tileset> tilesets;
  std::vector<SheetDraft::Animation> tags;
  std::vector<SheetDraft::SliceKey> slice_keys;
};

[[nodiscard]] bool has_magic_number(const Source& file);
[[nodiscard]] Document read_document(const Source& file);

}  // namespace kohaku::bake::aseprite
