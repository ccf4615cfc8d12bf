#include <algorithm>
#include <kohaku/levels/gone.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::LevelParts;

namespace {

detail::ListResource<GoneObject> list_of(const LevelParts& parts) { return {parts.gone_objects}; }

bool is_gone(const LevelParts& parts, const World& world, Handle<Tilemap> map,
             std::uint32_t object) {
  const std::span<const GoneObject> all = list_of(parts).items(world);
  return std::ranges::find(all, GoneObject{map, object}) != all.end();
}

}  // namespace

void Gone::destroy(Entity entity) const {
  if (parts_->gone_objects == nullptr) {
    return world_->fail(Status(Error::missing_resource, "Gone needs the bundle gone_objects<N>"));
  }
  const auto* object = world_->get<MapObject>(entity);
  const auto* level = world_->find_resource<Level>();
  if (object != nullptr && level != nullptr && !is_gone(*parts_, *world_, level->map, object->id)) {
    const detail::ListResource<GoneObject> list = list_of(*parts_);
    const std::size_t count = list.items(*world_).size();
    if (!list.resize(*world_, count + 1)) {
      return world_->fail(Status(Error::out_of_range, "more than ", count,
                                 " objects are gone; raise the N of gone_objects<N>"));
    }
    list.items(*world_).back() = {level->map, object->id};
  }
  world_->destroy(entity);
}

void Gone::forget() const { list_of(*parts_).resize(*world_, 0); }

void detail::gone_objects(App& app, const Storage& list) {
  app.add(tilemaps);
  if (auto* parts = app.services().find<LevelParts>()) {
    parts->gone_objects = &list;
    parts->is_gone = is_gone;
  }
}

}  // namespace kohaku
