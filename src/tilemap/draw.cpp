// Puts a map's layers and tile objects in the draw list.
#include <algorithm>
#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/tilemap/level.hpp>

#include "../scene/sprite_look.hpp"
#include "cells.hpp"
#include "ground.hpp"
#include "layer_shape.hpp"
#include "systems.hpp"
#include "tile_textures.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using namespace detail;

namespace {

/// The place on a layer with that parallax which shows in the middle of the view.
FarPoint center_of_layer(const MapHeader& map, const Lens& lens, Vec2 parallax) {
  const auto along = [&](Fixed Vec2::* axis) {
    const Far origin = (map.parallax_origin.*axis).raw();
    return origin + ((((lens.center().*axis).raw() - origin) * (parallax.*axis).raw()) >> 16);
  };
  return {along(&Vec2::x), along(&Vec2::y)};
}

std::uint32_t milliseconds_of(Duration time) {
  return static_cast<std::uint32_t>(time.milliseconds());
}

/// The largest size within `room` that has the shape of the pixels.
FarPoint fitted(FarPoint room, Size pixels) {
  const auto size = [](Far value) { return value < 0 ? -value : value; };
  const Far scale = std::min(size(room.x) / pixels.width, size(room.y) / pixels.height);
  return {(room.x < 0 ? -scale : scale) * pixels.width,
          (room.y < 0 ? -scale : scale) * pixels.height};
}

/// Along one axis: which of a tile's pixels lies in the middle of an object of that size, when the
/// tile is drawn over `length` from `start`.
[[gnu::noinline]] Fixed middle_in_tile(Fixed size, int start, int length, int pixels) {
  const Far from_start = size.raw() / 2 - Far{start} * Fixed::raw_one;
  return Fixed::from_raw(held(from_start * pixels / std::max(length, 1), INT32_MAX));
}

void draw_tile_object(Canvas& canvas, const MapHeader& map, const ObjectRecord& object,
                      const Transform& at, Vec2 own_size, const Viewpoint& viewpoint,
                      Duration time) {
  const TileRecord& tile = map[map.tiles][object.tile];
  TileTextures textures(canvas.pack(), object.tint);
  const Texture* texture = textures.of(frame_of(map, tile, milliseconds_of(time)));
  if (texture == nullptr) return;

  ImageStyle style{.source = texture->source, .flips = flips_of(tile), .tint = object.tint};
  Size pixels = texture->source.size();
  if (style.flips.diagonal) std::swap(pixels.width, pixels.height);
  FarPoint size = FarPoint::of(own_size);
  if ((tile.flags & TileRecord::keeps_aspect) != 0) size = fitted(size, pixels);
  const bool keeps_target = (tile.flags & TileRecord::keeps_target) != 0;
  const Rect target = tile.target.rect();
  if (keeps_target)
    size = {Far{target.width} * Fixed::raw_one, Far{target.height} * Fixed::raw_one};
  size = {rounded_product(size.x, at.scale.x), rounded_product(size.y, at.scale.y)};
  canvas.layer(object.canvas_layer);
  if (!keeps_target && at.rotation == Angle() && size.x > 0 && size.y > 0) {
    stretch_image(canvas, texture->image, style, at.position, size, viewpoint);
    return;
  }
  style.pivot = Vec2{pixels.width, pixels.height} / 2;
  if (keeps_target) {
    style.pivot = {middle_in_tile(own_size.x, target.x, target.width, pixels.width),
                   middle_in_tile(own_size.y, target.y, target.height, pixels.height)};
  }
  style.rotation = at.rotation;
  draw_image(canvas, texture->image, style, at.position,
             {size.x / pixels.width, size.y / pixels.height}, viewpoint);
}

}  // namespace

void draw_map(Canvas& canvas, const Tilemap& map, const Lens& lens, const MapStyle& style) {
  const MapHeader& records = map.records();
  const int layer_before = canvas.layer();
  for (const LayerRecord& layer : records[records.layers]) {
    if (!layer.is(LayerRecord::visible)) continue;
    const Footing footing =
        footing_of(center_of_layer(records, lens, style.parallax ? layer.parallax : Vec2{1, 1}),
                   lens, canvas.projection(), repeats(layer) ? Ruler::least_repeating_scale : 1);
    const LayerShape shape{{},
                           &canvas.pack(),
                           &records,
                           &layer,
                           layer.is(LayerRecord::animated) ? milliseconds_of(style.time) : 0,
                           footing.across,
                           footing.down};
    canvas.layer(layer.canvas_layer);
    if (const MapChanges& changes = map.changes();
        changes.draw != nullptr && !layer.is(LayerRecord::picture)) {
      changes.draw(canvas, shape, changes.cells, milliseconds_of(style.time));
    } else {
      canvas.add(shape, shape.bounds(canvas.projection().canvas), layer.is(LayerRecord::opaque));
    }
  }
  canvas.layer(layer_before);
}

void detail::draw_tile_objects(const World& world, View<Transform, MapObject> objects,
                               Canvas& canvas, const Tilemap& map, const Lens& lens,
                               Duration time) {
  const MapHeader& records = map.records();
  // The objects of a layer follow each other, and share these.
  const LayerDetails* layer = nullptr;
  Viewpoint viewpoint = viewpoint_through(lens);
  Vec2 rounding;
  objects.each([&](Entity entity, Transform at, const MapObject& spawned) {
    const ObjectRecord* object = find_object(records, spawned.id);
    if (object == nullptr || object->tile == 0) return;
    if (const LayerDetails* own = &layer_of(records, *object); own != layer) {
      layer = own;
      const FarPoint center = center_of_layer(records, lens, layer->parallax);
      viewpoint.center = {Fixed::from_raw(held(center.x, INT32_MAX)),
                          Fixed::from_raw(held(center.y, INT32_MAX))};
      rounding = footing_of(center, lens, canvas.projection()).rounding;
    }
    if (rounding != Vec2()) at.position = steadied(world, entity, at.position, rounding);
    canvas.key(entity);
    draw_tile_object(canvas, records, *object, at, spawned.size, viewpoint, time);
  });
}

void detail::draw_placed_objects(Canvas& canvas, const Tilemap& map, const Lens& lens) {
  const MapHeader& records = map.records();
  for (const ObjectRecord& object : records[records.objects]) {
    if (object.tile == 0) continue;
    draw_tile_object(canvas, records, object, {object.center, object.rotation}, object.size,
                     viewpoint_through(lens), {});
  }
}

}  // namespace kohaku
