// A layer is one shape, which paints just the cells that reach the surface.
#include <algorithm>
#include <kohaku/tilemap/level.hpp>

#include "cells.hpp"
#include "systems.hpp"

namespace kohaku {

using namespace detail;

namespace {

/// Takes pixels of the map to pixels of the canvas along one axis, in 65,536ths. Each edge of a
/// tile is rounded by itself, so neighbours share it at any position and zoom.
struct Ruler {
  static constexpr std::int32_t least_scale = Fixed::raw_one / 256;
  static constexpr std::int32_t greatest_scale = Fixed::raw_one * 256;

  std::int64_t origin = 0;
  std::int32_t scale = Fixed::raw_one;

  /// Rounds as the canvas does, so that sprites meet tiles.
  [[nodiscard]] int to_canvas(int map_pixel) const {
    constexpr int dropped = 16 - Subpixel::bits;
    constexpr std::int64_t bias = (1 << (dropped - 1)) + ((Subpixel::half - 1) << dropped);
    return static_cast<int>((origin + std::int64_t{map_pixel} * scale + bias) >> 16);
  }
  /// To within a pixel.
  [[nodiscard]] int to_map(int canvas_pixel) const {
    return static_cast<int>((std::int64_t{canvas_pixel} * Fixed::raw_one - origin) / scale);
  }

  bool operator==(const Ruler&) const = default;
};

/// `center` is the place on the map that shows at `middle` on the canvas.
Ruler ruler_through(std::int64_t center, std::int64_t middle, std::int32_t scale) {
  constexpr std::int64_t farthest = std::int64_t{1} << (18 + 16);
  Ruler ruler{middle - ((std::clamp(center, -farthest, farthest) * scale) >> 16), scale};
  // At a whole scale, a move of less than a pixel often changes nothing, and should be no damage.
  if (scale % Fixed::raw_one == 0) ruler.origin = std::int64_t{ruler.to_canvas(0)} * Fixed::raw_one;
  return ruler;
}

const TileRecord& frame_of(const MapHeader& map, const TileRecord& tile, std::uint32_t time_ms) {
  if (tile.frame_count == 0) return tile;
  const std::span<const TileFrame> frames =
      map[map.frames].subspan(tile.first_frame, tile.frame_count);
  const std::uint32_t moment = time_ms % frames.back().ends_ms;
  const TileFrame* frame = frames.data();
  while (frame->ends_ms <= moment) ++frame;
  return map[map.tiles][frame->tile];
}

Flips flips_of(const TileRecord& tile) {
  return {(tile.flags & TileRecord::flip_x) != 0, (tile.flags & TileRecord::flip_y) != 0,
          (tile.flags & TileRecord::flip_diagonal) != 0};
}

/// Finds the pixels of tiles. Neighbours mostly share an image.
class Textures {
 public:
  Textures(const Pack& pack, Color tint) : pack_(pack) { texture_.tint = tint; }

  /// Null if the pack's image does not hold the tile, as it may not during a hot reload.
  const Texture* of(const TileRecord& tile) {
    if (tile.image != handle_) {
      handle_ = tile.image;
      texture_.image = pack_.find(handle_).value_or(Image());
    }
    texture_.source = tile.source.rect();
    texture_.image.opaque = (tile.flags & TileRecord::opaque) != 0;
    const bool fits = !texture_.source.empty() && texture_.image.bounds().contains(texture_.source);
    return fits ? &texture_ : nullptr;
  }

 private:
  const Pack& pack_;
  Handle<Image> handle_;
  Texture texture_;
};

struct LayerShape {
  const Pack* pack;
  const MapHeader* map;
  const LayerRecord* layer;
  Ruler across;
  Ruler down;
  std::uint32_t time_ms;  ///< 0 unless the layer has animated tiles.

  [[nodiscard]] Rect to_canvas(const Rect& pixels) const {
    return Rect::between(across.to_canvas(pixels.x), down.to_canvas(pixels.y),
                         across.to_canvas(pixels.right()), down.to_canvas(pixels.bottom()));
  }

  [[nodiscard]] Rect cells_in(const Rect& area) const {
    return cells_reaching(
        *layer, Rect::between(across.to_map(area.x) - 1, down.to_map(area.y) - 1,
                              across.to_map(area.right()) + 1, down.to_map(area.bottom()) + 1));
  }

  /// Calls `visit(tile, target)` for the tiles that reach the area, in the order of drawing.
  template <class Visit>
  void each_tile(const Rect& area, Visit visit) const {
    const Rect cells = cells_in(area);
    const std::span<const TileRecord> tiles = (*map)[map->tiles];
    const bool repeats = layer->is(LayerRecord::repeat_x) || layer->is(LayerRecord::repeat_y);
    for (int i = 0; i < cells.height; ++i) {
      const int row = layer->is(LayerRecord::upwards) ? cells.bottom() - 1 - i : cells.y + i;
      for (int j = 0; j < cells.width; ++j) {
        const int column = layer->is(LayerRecord::leftwards) ? cells.right() - 1 - j : cells.x + j;
        const unsigned index =
            repeats ? map->tile_in(*layer, 0, 0) : map->tile_in(*layer, column, row);
        if (index == 0) continue;
        const Point corner = corner_of(*layer, column, row);
        const Rect target = to_canvas(tiles[index].target.rect().moved(corner.x, corner.y));
        if (target.y < area.bottom() && target.bottom() > area.y) visit(tiles[index], target);
      }
    }
  }

  void paint(const Surface& surface) const {
    Textures textures(*pack, layer->tint);
    each_tile(surface.area, [&](const TileRecord& tile, const Rect& target) {
      if (const Texture* texture = textures.of(frame_of(*map, tile, time_ms))) {
        surface.draw(*texture, target, flips_of(tile));
      }
    });
  }

  /// If only the time has moved on, the damage is the tiles that show another frame.
  bool cover_changes(const LayerShape& before, Damage& damage) const {
    LayerShape earlier = *this;
    earlier.time_ms = before.time_ms;
    if (earlier != before) return false;
    each_tile(damage.clip(), [&](const TileRecord& tile, const Rect& target) {
      if (&frame_of(*map, tile, time_ms) != &frame_of(*map, tile, before.time_ms))
        damage.add(target);
    });
    return true;
  }

  /// What its tiles can cover of the canvas.
  [[nodiscard]] Rect bounds(Size canvas) const {
    const Rect cells = cells_in(Rect::of(canvas));
    if (cells.empty()) return {};
    const Point first = corner_of(*layer, cells.x, cells.y);
    const Point last = corner_of(*layer, cells.right() - 1, cells.bottom() - 1);
    const Rect reach = layer->reach.rect();
    return to_canvas(reach.moved(first.x, first.y).joined(reach.moved(last.x, last.y)));
  }

  bool operator==(const LayerShape&) const = default;
};

std::uint32_t milliseconds_of(Duration time) {
  return static_cast<std::uint32_t>(time.milliseconds());
}

}  // namespace

void draw_map(Canvas& canvas, const Tilemap& map, const Lens& lens, const MapStyle& style) {
  const MapHeader& records = map.records();
  const Projection& projection = canvas.projection();
  const auto scale = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(product(lens.scale(), projection.scale).raw() >> 16,
                               Ruler::least_scale, Ruler::greatest_scale));
  const Vec2 middle = lens.to_view(lens.center());

  const int layer_before = canvas.layer();
  for (const LayerRecord& layer : records[records.layers]) {
    if (!layer.is(LayerRecord::visible)) continue;
    const auto ruler = [&](Fixed Vec2::* axis, int canvas_origin) {
      const std::int64_t origin = (records.parallax_origin.*axis).raw();
      const Fixed factor = style.parallax ? layer.parallax.*axis : Fixed(1);
      const std::int64_t center =
          origin + ((((lens.center().*axis).raw() - origin) * factor.raw()) >> 16);
      return ruler_through(center,
                           std::int64_t{canvas_origin} * Fixed::raw_one +
                               (product(middle.*axis, projection.scale).raw() >> 16),
                           scale);
    };
    const LayerShape shape{&canvas.pack(),
                           &records,
                           &layer,
                           ruler(&Vec2::x, projection.origin.x),
                           ruler(&Vec2::y, projection.origin.y),
                           layer.is(LayerRecord::animated) ? milliseconds_of(style.time) : 0};
    canvas.layer(layer.canvas_layer);
    canvas.add(shape, shape.bounds(projection.canvas), layer.is(LayerRecord::opaque));
  }
  canvas.layer(layer_before);
}

void detail::draw_tile_objects(View<Transform, MapObject> objects, Canvas& canvas,
                               const Tilemap& map, const Lens& lens, Duration time) {
  const MapHeader& records = map.records();
  objects.each([&](Entity entity, const Transform& at, const MapObject& spawned) {
    const ObjectRecord* object = find_object(records, spawned.id);
    if (object == nullptr || object->tile == 0) return;
    const TileRecord& tile = records[records.tiles][object->tile];
    Textures textures(canvas.pack(), object->tint);
    const Texture* texture = textures.of(frame_of(records, tile, milliseconds_of(time)));
    if (texture == nullptr) return;

    ImageStyle style{.source = texture->source, .flips = flips_of(tile), .tint = object->tint};
    const Vec2 size = scaled(spawned.size, at.scale);
    canvas.key(entity);
    canvas.layer(object->canvas_layer);
    if (at.rotation == Angle() && size.x > 0 && size.y > 0) {
      canvas.stretch(texture->image, lens.to_view(Box::around(at.position, size)), style);
      return;
    }
    Vec2 pixels{texture->source.width, texture->source.height};
    if (style.flips.diagonal) std::swap(pixels.x, pixels.y);
    style.pivot = pixels / 2;
    style.scale = Vec2{size.x / pixels.x, size.y / pixels.y} * lens.scale();
    style.rotation = at.rotation;
    canvas.image(texture->image, lens.to_view(at.position), style);
  });
}

}  // namespace kohaku
