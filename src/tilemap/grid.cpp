#include "grid.hpp"

#include <array>

#include "../gfx/blit.hpp"
#include "../gfx/brush.hpp"
#include "../gfx/byte_order.hpp"
#include "../gfx/stroke.hpp"
#include "tile_textures.hpp"

namespace kohaku::detail {
namespace {

/// A row of a map repeats its tiles, and to copy an opaque one from where it was just painted is
/// quicker than any way of painting it.
class GridPainter {
 public:
  // NOLINTNEXTLINE(*-member-init): the rest is set before it is used
  GridPainter(const LayerShape& shape, WholeScale scale, const Surface& surface)
      : shape_(shape),
        layer_(*shape.layer),
        tiles_((*shape.map)[shape.map->tiles].data()),
        scale_(scale),
        surface_(surface),
        cell_{layer_.cell_width * scale.zoom, layer_.cell_height * scale.zoom} {
    brush_.has_opaque_parts = true;
  }

  void paint() {
    const Rect area = surface_.area;
    const Rect cells = cells_reaching(layer_, scale_.to_map(area));
    if (cells.empty()) return;
    // The cells at the ends are cut, and only a whole tile is copied from.
    copies_ = cells.width > 3 && layer_.tint.a == UINT8_MAX;
    if (copies_) {
      for (Painted& painted : painted_) painted.tag = 0;
    }
    const Point corner = corner_of(layer_, cells.x, cells.y);
    const Rect first = scale_.to_canvas({corner.x, corner.y, 0, 0});
    const std::uint8_t* indices = (*shape_.map)[layer_.cells].data();
    for (int i = 0; i < cells.height; ++i) {
      const int y = first.y + i * cell_.height;
      const int top = std::max(y, area.y);
      row_ = {surface_.at<Pixel16>(area.x, top), y, top - y,
              std::min(y + cell_.height, area.bottom()) - top,
              static_cast<std::uint32_t>(i) << 16U};
      const int cell = repeats(layer_) ? 0 : (cells.y + i) * layer_.columns + cells.x;
      if (layer_.is(LayerRecord::wide_cells)) {
        paint_row(reinterpret_cast<const std::uint16_t*>(indices) + cell, first.x - area.x,
                  cells.width);
      } else {
        paint_row(indices + cell, first.x - area.x, cells.width);
      }
    }
  }

 private:
  struct Row {
    Pixel16* pixels;  ///< At the surface's left side.
    int y;            ///< Of its cells on the canvas.
    int skipped;      ///< The rows of a cell that lie above the surface.
    int height;
    std::uint32_t tag;
  };

  struct Painted {
    std::uint32_t tag;  ///< Of the row, with the tile's index.
    const Pixel16* pixels;
  };

  /// Here and below, `x` is a cell's left side, counted from the surface's.
  template <class Index>
  void paint_row(const Index* index, int x, int count) {
    const int step = repeats(layer_) ? 0 : 1;
    const int width = cell_.width;
    for (const int end = x + count * width; x != end; x += width, index += step) {
      if (*index == 0) continue;
      const Painted& twin = painted_[*index % painted_.size()];
      if (copies_ && twin.tag == (row_.tag | *index)) {
        copy(twin.pixels, x);
      } else {
        paint_tile(*index, x);
      }
    }
  }

  [[gnu::noinline]] void copy(const Pixel16* from, int x) const {
    const std::ptrdiff_t stride = surface_.stride;
    copy_pixels({row_.pixels + x, stride, from, stride,
                 std::min(cell_.width, surface_.area.width - x), row_.height});
  }

  [[gnu::noinline]] void paint_tile(unsigned index, int x) {
    const TileRecord& tile = tiles_[index];
    const TileRecord& shown = frame_of(*shape_.map, tile, shape_.time_ms);
    if (shown.image != handle_) look_up(shown.image);
    const Rect source = shown.source.rect();
    // The pack's image may not hold the tile during a hot reload.
    if (source.empty() || !image_.bounds().contains(source)) return;

    const bool fills_cell =
        same_words(&tile.target, &layer_.reach, sizeof(ShortRect) / sizeof(AnyWord));
    const bool opaque = (shown.flags & TileRecord::opaque) != 0;
    const Rect part{std::max(x, 0), row_.skipped,
                    std::min(x + cell_.width, surface_.area.width) - std::max(x, 0), row_.height};
    Pixel16* to = row_.pixels + part.x;
    if (opaque && fills_cell && part.width == cell_.width) {
      painted_[index % painted_.size()] = {row_.tag | index, to};
    }
    const Flips flips = flips_of(tile);
    if (!has_brush_ || !fills_cell || source.size() != cell_ || flips.diagonal) {
      return paint_any(tile, source, opaque, x);
    }
    brush_.paint(
        to, surface_.stride, part.size(),
        first_texel({source.x, source.y}, {x, 0, cell_.width, cell_.height}, part, flips), flips,
        opaque || (layer_.is(LayerRecord::picture) && has_opaque_rows(tile, part.y, part.height)));
  }

  [[gnu::noinline]] void paint_any(const TileRecord& tile, const Rect& source, bool opaque,
                                   int x) const {
    Texture texture{image_, source, layer_.tint};
    texture.image.opaque = opaque;
    const WholeScale from_cell{{surface_.area.x + x, row_.y}, scale_.zoom};
    draw_texture(surface_, texture, from_cell.to_canvas(tile.target.rect()), flips_of(tile));
  }

  [[gnu::noinline]] void look_up(Handle<Image> handle) {
    // A layer that mixes images may change them at every tile.
    const int pixels = handle_ ? cell_.width * row_.height : surface_.area.area();
    handle_ = handle;
    image_ = shape_.pack->find(handle).value_or(Image());
    has_brush_ = scale_.zoom == 1 && layer_.tint == Color::white() &&
                 brush_.load(image_, surface_.format, pixels);
  }

  const LayerShape& shape_;
  const LayerRecord& layer_;
  const TileRecord* tiles_;
  WholeScale scale_;
  Surface surface_;
  Size cell_;  ///< On the canvas.
  Row row_;
  Handle<Image> handle_;
  Image image_;
  bool has_brush_ = false;
  bool copies_ = false;
  std::array<Painted, 16> painted_;
  Brush brush_;
};

}  // namespace

void LayerShape::paint(const Surface& surface) const {
  const std::optional<WholeScale> whole = WholeScale::of(*this);
  if (whole && is_16_bit(surface.format) && keeps_to_cells(*layer))
    return GridPainter(*this, *whole, surface).paint();
  paint_tiles(surface);
}

void cover_grid(const LayerShape& shape, WholeScale scale, Damage& damage,
                const LayerShape* before) {
  const MapHeader& map = *shape.map;
  const LayerRecord& layer = *shape.layer;
  const TileRecord* tiles = map[map.tiles].data();
  const Rect cells = cells_reaching(layer, scale.to_map(damage.clip()));
  const bool has_one_cell = repeats(layer);
  for (int row = cells.y; row < cells.bottom(); ++row) {
    Rect run;
    for (int column = cells.x; column < cells.right(); ++column) {
      const unsigned index = map.tile_in(layer, has_one_cell ? 0 : column, has_one_cell ? 0 : row);
      if (index == 0) continue;
      const TileRecord& tile = tiles[index];
      if (before != nullptr &&
          (tile.frame_count == 0 ||
           &frame_of(map, tile, shape.time_ms) == &frame_of(map, tile, before->time_ms))) {
        continue;
      }
      const Point corner = corner_of(layer, column, row);
      const Rect target = scale.to_canvas(tile.target.rect().moved(corner.x, corner.y));
      if (target.x == run.right() && target.y == run.y && target.height == run.height) {
        run.width += target.width;
      } else {
        if (!run.empty()) damage.add(run);
        run = target;
      }
    }
    if (!run.empty()) damage.add(run);
  }
}

}  // namespace kohaku::detail
