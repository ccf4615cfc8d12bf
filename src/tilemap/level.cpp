#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/level.hpp>

#include "cells.hpp"
#include "object_recipes.hpp"
#include "systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::MapHeader;
using detail::ObjectRecord;

namespace {

void load_level(World& world, const Pack& pack) {
  auto* level = world.find_resource<Level>();
  if (level == nullptr || !level->next) return;
  if (const auto* camera = world.find_resource<Camera>();
      camera != nullptr && camera->y_axis == YAxis::up) {
    return detail::Internals::fail(world, Error::bad_display,
                                   "a level needs a Camera with YAxis::down");
  }
  level->map = std::exchange(level->next, {});
  world.each<With<MapObject>>([&](Entity entity) { world.destroy(entity); });
  if (auto* rule = world.find_resource<FollowCamera>()) rule->followed = {};

  detail::Mistake mistake;
  const auto all = [](std::uint32_t /*id*/) { return true; };
  if (!detail::spawn_objects(world, pack, pack.get(level->map), all, mistake)) {
    world.fail(mistake.located());
  }
  world.send(LevelLoaded{level->map});
}

void draw_level(const Level* level, View<Transform, MapObject> objects, Blended<Lens> lens,
                const FrameTime& time, const detail::LensSource& source, Canvas& canvas) {
  if (level == nullptr || !level->map) return;
  const Tilemap map = canvas.pack().get(level->map);
  draw_map(canvas, map, lens, {.time = time.elapsed});
  detail::draw_tile_objects(*source.ground.world, objects, canvas, map, lens, time.elapsed);
}

}  // namespace

bool detail::spawn_objects(World& world, const Pack& pack, const Tilemap& map,
                           FunctionRef<bool(std::uint32_t)> wanted, Mistake& mistake) {
  const MapHeader& records = map.records();
  const std::span<const ObjectRecord> objects = records[records.objects];
  // All entities come first, so that a property can refer to any object.
  for (const ObjectRecord& object : objects) {
    if (object.spawns != 0 && wanted(object.id)) world.spawn(MapObject{object.id, object.size});
  }
  bool sound = true;
  // A const query defers nothing, and the children that appear meanwhile are no objects.
  std::as_const(world).each<const MapObject>([&](Entity entity, const MapObject& spawned) {
    const ObjectRecord* object = find_object(records, spawned.id);
    if (!sound || object == nullptr || !wanted(object->id) || !world.status()) return;
    const Blueprint blueprint{
        .overrides = {records.text(records.file), records.text(object->recipe)},
        .within = {object->center, object->rotation},
        .sprite_layer = static_cast<int>(layer_of(records, *object).sprite_layer)};
    if (const ObjectRecipes* recipes = object_recipes()) {
      sound = recipes->furnish(world, pack, entity, blueprint, mistake);
    } else if (blueprint.overrides.stored.empty()) {
      world.insert(entity, blueprint.within);
    } else {
      Internals::fail(world, Error::bad_pack, blueprint.overrides.file,
                      " has objects with classes or properties, and this program was linked for "
                      "a pack without any; also pass the pack to Engine::load_pack");
    }
  });
  return sound;
}

void tilemaps(App& app) {
  app.add(prefabs);
  app.add(following_cameras);
  app.on_start("load_level", load_level);
  app.on_start("aim_camera", detail::aim_camera);
  app.on_step("load_level", load_level).in_stage(Stage::late).before("follow_parents");
  app.on_frame("draw_level", draw_level);
}

}  // namespace kohaku
