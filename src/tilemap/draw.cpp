// Puts a map's layers and tile objects in the draw list.
#include <algorithm>
#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/tilemap/level.hpp>

#include "cells.hpp"
#include "layer_shape.hpp"
#include "systems.hpp"
#include "tile_textures.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using namespace detail;

namespace {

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
    const Far scale = std::clamp<Far>(
        wanted_scale, repeats(layer) ? Ruler::least_repeating_scale : 1, Ruler::greatest_scale);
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
    const LayerShape shape{{},
                           &canvas.pack(),
                           &records,
                           &layer,
                           layer.is(LayerRecord::animated) ? milliseconds_of(style.time) : 0,
                           ruler(&Vec2::x, projection.origin.x),
                           ruler(&Vec2::y, projection.origin.y)};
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
    TileTextures textures(canvas.pack(), object->tint);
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
