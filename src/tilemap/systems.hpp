#pragma once

#include <kohaku/tilemap/level.hpp>

namespace kohaku::detail {

void aim_camera(World& world, const Pack& pack, const LensSource& source);

/// Draws the objects that are tiles, where their entities are now.
void draw_tile_objects(const World& world, View<Transform, MapObject> objects, Canvas& canvas,
                       const Tilemap& map, const Lens& lens, Duration time);

}  // namespace kohaku::detail
