// A layer is one shape, which paints just the cells that reach the surface.
#include <algorithm>
#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/tilemap/level.hpp>

#include "cells.hpp"
#include "systems.hpp"

namespace kohaku {

using namespace detail;

namespace {

/// Takes pixels of the map to pixels of the canvas along one axis, in 65,536ths. Each edge of a
/// tile is rounded by itself, so neighbours share it at any position and zoom.
struct Ruler {
  /// Below this, a layer that repeats would have countless cells in sight.
  static constexpr Far least_repeating_scale = Fixed::raw_one / 256;
  /// Times any pixel of a map, it still fits.
  static constexpr Far greatest_scale = Far{1} << 42;

  Far origin = 0;
  Far scale = Fixed::raw_one;

  [[nodiscard]] Far place_of(int map_pixel) const { return origin + map_pixel * scale; }

  /// Rounds as the canvas does, so that sprites meet tiles.
  [[nodiscard]] int to_canvas(int map_pixel) const {
    return held(pixel_at(place_of(map_pixel)), INT16_MAX);
  }
  /// To within a pixel.
  [[nodiscard]] int to_map(int canvas_pixel) const {
    return static_cast<int>((std::int64_t{canvas_pixel} * Fixed::raw_one - origin) / scale);
  }

  bool operator==(const Ruler&) const = default;
};

/// `center` is the place on the map that shows at `middle` on the canvas.
Ruler ruler_through(std::int64_t center, std::int64_t middle, Far scale) {
  constexpr std::int64_t farthest = std::int64_t{1} << (18 + 16);
  center = std::clamp(center, -farthest, farthest);
  const Far offset = (center >> 16) * scale + (((center & 0xFFFF) * scale) >> 16);
  Ruler ruler{middle - offset, scale};
  // At a whole scale, a move of less than a pixel often changes nothing, and should be no damage.
  if (scale % Fixed::raw_one == 0) ruler.origin = pixel_at(ruler.origin) * Fixed::raw_one;
  return ruler;
}

const TileRecord& frame_of(const MapHeader& map, const TileRecord& tile, std::uint32_t time_ms) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): tiles lie in the pack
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

  /// Calls `visit(tile, pixels, target)` for the tiles that reach the area, in the order of
  /// drawing. A tile covers `pixels` of the map, and `target` of the canvas.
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
        const Rect pixels = tiles[index].target.rect().moved(corner.x, corner.y);
        const Rect target = to_canvas(pixels);
        if (target.y < area.bottom() && target.bottom() > area.y)
          visit(tiles[index], pixels, target);
      }
    }
  }

  void paint(const Surface& surface) const {
    Textures textures(*pack, layer->tint);
    each_tile(surface.area, [&](const TileRecord& tile, const Rect& pixels, const Rect& target) {
      const Texture* texture = textures.of(frame_of(*map, tile, time_ms));
      if (texture == nullptr) return;
      if (target.width > ordinary_side || target.height > ordinary_side) [[unlikely]] {
        draw_stretched(surface, *texture, {across.place_of(pixels.x), down.place_of(pixels.y)},
                       {across.place_of(pixels.right()), down.place_of(pixels.bottom())},
                       flips_of(tile));
      } else {
        surface.draw(*texture, target, flips_of(tile));
      }
    });
  }

  /// If only the time has moved on, the damage is the tiles that show another frame.
  bool cover_changes(const LayerShape& before, Damage& damage) const {
    LayerShape earlier = *this;
    earlier.time_ms = before.time_ms;
    if (earlier != before) return false;
    each_tile(damage.clip(),
              [&](const TileRecord& tile, const Rect& /*pixels*/, const Rect& target) {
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
  const Far wanted_scale = far_product(lens.scale().raw(), projection.scale);
  const Vec2 middle = lens.to_view(lens.center());

  const int layer_before = canvas.layer();
  for (const LayerRecord& layer : records[records.layers]) {
    if (!layer.is(LayerRecord::visible)) continue;
    const bool repeats = layer.is(LayerRecord::repeat_x) || layer.is(LayerRecord::repeat_y);
    const Far scale = std::clamp<Far>(wanted_scale, repeats ? Ruler::least_repeating_scale : 1,
                                      Ruler::greatest_scale);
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
  const Viewpoint viewpoint{lens.center(), lens.to_view(lens.center()), lens.scale(), lens.y_up()};
  objects.each([&](Entity entity, const Transform& at, const MapObject& spawned) {
    const ObjectRecord* object = find_object(records, spawned.id);
    if (object == nullptr || object->tile == 0) return;
    const TileRecord& tile = records[records.tiles][object->tile];
    Textures textures(canvas.pack(), object->tint);
    const Texture* texture = textures.of(frame_of(records, tile, milliseconds_of(time)));
    if (texture == nullptr) return;

    ImageStyle style{.source = texture->source, .flips = flips_of(tile), .tint = object->tint};
    const FarPoint size{rounded_product(spawned.size.x.raw(), at.scale.x),
                        rounded_product(spawned.size.y.raw(), at.scale.y)};
    canvas.key(entity);
    canvas.layer(object->canvas_layer);
    if (at.rotation == Angle() && size.x > 0 && size.y > 0) {
      stretch_image(canvas, texture->image, style, at.position, size, viewpoint);
      return;
    }
    Size pixels = texture->source.size();
    if (style.flips.diagonal) std::swap(pixels.width, pixels.height);
    style.pivot = Vec2{pixels.width, pixels.height} / 2;
    style.rotation = at.rotation;
    draw_image(canvas, texture->image, style, at.position,
               {size.x / pixels.width, size.y / pixels.height}, viewpoint);
  });
}

}  // namespace kohaku
