// How a map lies in a pack: a header, and tables that it points to.
#pragma once

#include <cstdint>
#include <kohaku/math/rect.hpp>
#include <kohaku/math/vec2.hpp>
#include <kohaku/pack/color.hpp>
#include <kohaku/pack/image.hpp>

namespace kohaku::detail {

/// `count` items, `offset` bytes after the start of the header.
template <class Item>
struct MapTable {
  std::uint32_t offset = 0;
  std::uint32_t count = 0;
};

struct ShortRect {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t width = 0;
  std::int16_t height = 0;

  [[nodiscard]] constexpr Rect rect() const { return {x, y, width, height}; }
};

/// A tile as the map uses it: there is one for each way in which it is flipped.
struct TileRecord {
  enum Flag : std::uint16_t { flip_x = 1, flip_y = 2, flip_diagonal = 4, opaque = 8 };

  Handle<Image> image;
  ShortRect source;
  ShortRect target;  ///< From the top left corner of its cell, as is `solid`.
  ShortRect solid;   ///< Of an image layer, which stops nothing: rows that are opaque all across.
  MapTable<char> type;
  std::uint32_t id = 0;  ///< In its tileset.
  std::uint32_t first_frame = 0;
  std::uint16_t frame_count = 0;
  std::uint16_t flags = 0;
};

struct TileFrame {
  std::uint32_t ends_ms = 0;
  std::uint32_t tile = 0;
};

/// An image layer is a grid of one cell, which may repeat.
struct LayerRecord {
  enum Flag : std::uint16_t {
    visible = 1,
    opaque = 2,  ///< It hides all of its cells.
    animated = 4,
    all_solid = 8,  ///< A tile with no solid part of its own fills its cell.
    some_solid = 16,
    repeat_x = 32,
    repeat_y = 64,
    wide_cells = 128,  ///< Two bytes each, not one.
    leftwards = 256,   ///< The order of drawing, which matters where tiles overlap.
    upwards = 512,
    picture = 1024,  ///< An image layer.
  };

  MapTable<char> name;
  MapTable<std::uint8_t> cells;  ///< Rows from the top. Each is an index of a tile; 0 is none.
  std::int32_t x = 0;            ///< Of the first cell, in pixels.
  std::int32_t y = 0;
  Vec2 parallax{1, 1};
  Color tint = Color::white();
  ShortRect reach;  ///< Holds a cell, and what any tile in it can cover.
  std::uint16_t columns = 0;
  std::uint16_t rows = 0;
  std::uint16_t cell_width = 0;
  std::uint16_t cell_height = 0;
  std::int16_t canvas_layer = 0;
  std::uint16_t flags = 0;

  [[nodiscard]] constexpr bool is(Flag flag) const { return (flags & flag) != 0; }
};

struct ObjectRecord {
  std::uint32_t id = 0;
  MapTable<char> name;
  MapTable<char> type;
  MapTable<char> recipe;
  MapTable<Vec2> points;
  Vec2 center;
  Vec2 size;
  Color tint = Color::white();
  Angle rotation;
  std::uint16_t tile = 0;  ///< To draw it with; 0 for none.
  std::int16_t canvas_layer = 0;
  std::uint16_t spawns = 0;
};

struct MapHeader {
  MapTable<char> file;
  MapTable<LayerRecord> layers;
  MapTable<TileRecord> tiles;
  MapTable<TileFrame> frames;
  MapTable<ObjectRecord> objects;  ///< In the order of drawing.
  MapTable<std::uint32_t> by_id;   ///< Their indices, by ascending id.
  Vec2 top_left;
  Vec2 bottom_right;
  Vec2 parallax_origin;
  ShortRect offsets;  ///< Holds the origin and the offset of every layer.
  std::uint16_t tile_width = 0;
  std::uint16_t tile_height = 0;

  /// The header must be that of a sound map, in its place.
  template <class Item>
  [[nodiscard]] std::span<const Item> operator[](MapTable<Item> table) const {
    const auto* start = reinterpret_cast<const std::byte*>(this) + table.offset;
    return {reinterpret_cast<const Item*>(start), table.count};
  }
  [[nodiscard]] std::string_view text(MapTable<char> table) const {
    return {(*this)[table].data(), table.count};
  }
  /// The index of the tile in a cell, which must be in the layer.
  [[nodiscard]] unsigned tile_in(const LayerRecord& layer, int column, int row) const {
    const std::uint8_t* first = (*this)[layer.cells].data();
    const int cell = row * layer.columns + column;
    return layer.is(LayerRecord::wide_cells) ? reinterpret_cast<const std::uint16_t*>(first)[cell]
                                             : first[cell];
  }
};

}  // namespace kohaku::detail
