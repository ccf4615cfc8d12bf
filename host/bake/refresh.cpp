// Each version of an asset is spawned in a trial world. What differs between the two is the edit.
#include "bake/refresh.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <kohaku/reflect/value.hpp>
#include <map>

#include "bake/trial.hpp"

namespace kohaku::bake {
namespace {

using EntitiesById = std::map<std::uint32_t, Entity>;

/// An entity of a trial world.
struct Version {
  const World& world;
  Entity entity;
};

bool are_equal(const Type& type, const void* a, const void* b) {
  Hasher first;
  Hasher second;
  hash_value(first, type, a);
  hash_value(second, type, b);
  return first.value() == second.value();
}

void copy_changes(const Type& type, void* live, const void* before, const void* after) {
  if (type.kind != Kind::structure) {
    if (!are_equal(type, before, after)) std::memcpy(live, after, type.size);
    return;
  }
  for (const Member& member : type.members) {
    copy_changes(*member.type, member.in(live), member.in(before), member.in(after));
  }
}

void each_entity_in(const Type& type, void* value, const std::function<void(Entity&)>& visit) {
  if (type.kind == Kind::entity) return visit(*static_cast<Entity*>(value));
  if (type.is_record()) {
    for (const Member& member : type.members) each_entity_in(*member.type, member.in(value), visit);
  } else if (type.is_sequence() && type.kind != Kind::text) {
    for (std::size_t i = 0; i < type.sequence->size(value); ++i) {
      each_entity_in(*type.element, element_at(type, value, i), visit);
    }
  }
}

EntitiesById objects_of(const World& world) {
  EntitiesById objects;
  world.each<const MapObject>(
      [&](Entity entity, const MapObject& object) { objects[object.id] = entity; });
  return objects;
}

Handle<Prefab> prefab_of(const Version& version) {
  const auto* origin = version.world.get<FromPrefab>(version.entity);
  return origin != nullptr ? origin->prefab : Handle<Prefab>();
}

void refresh_data(World& world, const Pack& before, const Pack& after) {
  for (const detail::DataUse* use = detail::first_data_use(); use != nullptr; use = use->next) {
    void* live = use->resource != nullptr ? world.find_resource(*use->resource) : nullptr;
    if (live == nullptr || !before.find(use->file) || !after.find(use->file)) continue;
    copy_changes(*use->type, live, DataTrial(before, *use).value(), DataTrial(after, *use).value());
  }
}

class Refresher {
 public:
  Refresher(World& world, const Pack& before, const Pack& after)
      : world_(world), before_(before), after_(after), objects_(objects_of(world)) {}

  void refresh_prefab(const Pack::Entry& edited) {
    const auto handle = Handle<Prefab>::named(edited.name);
    const std::optional<Pack::Entry> former = before_.find(handle.id, Prefab::tag);
    if (!former || std::ranges::equal(former->data, edited.data)) return;
    const Trial was(before_, *former);
    const Trial is(after_, edited);
    // Children are told apart by their order, which means nothing once some have come or gone.
    const bool same_parts = was.world().entity_count() == is.world().entity_count();
    std::as_const(world_).each<const FromPrefab, Without<MapObject>>(
        [&](Entity entity, FromPrefab origin) {
          if (origin.prefab != handle || (origin.part != 0 && !same_parts)) return;
          const Transform at =
              world_.has<Transform>(entity) ? *world_.get<Transform>(entity) : Transform();
          apply(entity, part_of(was, origin.part), part_of(is, origin.part));
          if (auto* now = world_.get<Transform>(entity)) now->position = at.position;
        });
  }

  void refresh_level(Handle<Tilemap> map) {
    const std::optional<Pack::Entry> former = before_.find(map.id, Tilemap::tag);
    const std::optional<Pack::Entry> edited = after_.find(map.id, Tilemap::tag);
    if (!former || !edited) return;
    const Trial was(before_, *former);
    const Trial is(after_, *edited);
    EntitiesById old_objects = objects_of(was.world());
    const EntitiesById new_objects = objects_of(is.world());

    // An object with another prefab starts afresh.
    std::erase_if(old_objects, [&](const auto& old) {
      const auto found = new_objects.find(old.first);
      const bool remains = found != new_objects.end() && prefab_of({was.world(), old.second}) ==
                                                             prefab_of({is.world(), found->second});
      if (!remains && objects_.contains(old.first)) world_.destroy(objects_.at(old.first));
      return !remains;
    });
    detail::Mistake mistake;
    const auto is_new = [&](std::uint32_t id) {
      return new_objects.contains(id) && !old_objects.contains(id);
    };
    if (!detail::spawn_objects(world_, after_, Tilemap::read(edited->data), is_new, mistake)) {
      world_.fail(mistake.located());
    }
    objects_ = objects_of(world_);
    for (const auto& [id, entity] : objects_) {
      if (!old_objects.contains(id)) continue;
      apply(entity, {was.world(), old_objects.at(id)}, {is.world(), new_objects.at(id)});
    }
  }

 private:
  static Version part_of(const Trial& trial, std::uint8_t part) {
    Entity found;
    trial.world().each<const FromPrefab>([&](Entity entity, const FromPrefab& origin) {
      if (origin.part == part) found = entity;
    });
    return {trial.world(), found};
  }

  /// A copy in which references to objects are to the living ones, and others are none. Empty if
  /// the entity lacks the component.
  [[nodiscard]] std::vector<std::byte> value_of(const Version& version,
                                                const Storage& component) const {
    const void* stored = version.world.get(version.entity, component);
    if (stored == nullptr) return {};
    std::vector<std::byte> value(component.type->size + 1);
    std::memcpy(value.data(), stored, component.type->size);
    each_entity_in(*component.type, value.data(), [&](Entity& entity) {
      const auto* object = version.world.get<MapObject>(entity);
      entity =
          object != nullptr && objects_.contains(object->id) ? objects_.at(object->id) : Entity();
    });
    return value;
  }

  void apply(Entity entity, const Version& was, const Version& is) {
    if (!was.entity || !is.entity) return;
    std::map<std::string_view, const Storage*> components;
    const auto note = [&](const Storage& storage) { components[storage.type->name] = &storage; };
    was.world.each_storage(Role::component, note);
    is.world.each_storage(Role::component, note);
    for (const auto& [name, component] : components) {
      const std::vector<std::byte> before = value_of(was, *component);
      const std::vector<std::byte> after = value_of(is, *component);
      if (before.empty() && !after.empty()) {
        world_.insert(entity, *component, after.data());
      } else if (after.empty() && !before.empty()) {
        world_.remove(entity, *component);
      } else if (void* live = after.empty() ? nullptr : world_.get(entity, *component)) {
        copy_changes(*component->type, live, before.data(), after.data());
      }
    }
  }

  World& world_;
  const Pack& before_;
  const Pack& after_;
  EntitiesById objects_;
};

}  // namespace

void refresh_entities(World& world, const Pack& before, const Pack& after) {
  refresh_data(world, before, after);
  Refresher refresher(world, before, after);
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i].kind == Prefab::tag) refresher.refresh_prefab(after[i]);
  }
  if (const auto* level = world.find_resource<Level>()) refresher.refresh_level(level->map);
}

}  // namespace kohaku::bake
