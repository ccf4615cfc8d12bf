// Entities, components and resources, for types known only at run time.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::ComponentColumn;
using detail::ResourceColumn;

World::World(Arena& arena, const Limits& limits) : arena_(arena), limits_(limits) {
  limits_.entities = std::clamp<std::uint32_t>(limits.entities, 1, 1U << Entity::slot_bits);
  buckets_.fill(&no_components_);
  no_components_.present = {
      arena.make_array<detail::Word>(detail::words_for(limits_.entities)).data()};
  if (no_components_.present.words == nullptr || !slots_.allocate(arena, limits_.entities)) {
    detail::Internals::report_no_memory(*this, "the world");
  }
}

void detail::Internals::report_no_memory(World& world, std::string_view wanted_for) {
  fail(world, Error::out_of_memory, "no memory for ", wanted_for, ": the engine was given ",
       world.arena_.capacity(), " bytes; give it more, or lower the game's Limits");
}

void World::reserve_commands() {
  if (commands_.memory.size() == limits_.command_bytes) return;
  commands_.memory = arena_.reserve<std::byte>(limits_.command_bytes);
  if (commands_.memory.empty()) detail::Internals::report_no_memory(*this, "Limits::command_bytes");
}

void World::reserve(const Storage& component, std::uint32_t count) {
  ComponentColumn* found = column<Role::component>(component);
  // At worst each entity is alone in its word.
  if (found != nullptr && !found->reserve(arena_, count, count)) report_no_memory(component);
}

bool World::make_room(std::uint32_t slot, detail::Shape shape) {
  return std::ranges::all_of(shape, [&](const Storage* component) {
    ComponentColumn* found = column<Role::component>(*component);
    if (found == nullptr) return false;
    if (found->make_room(arena_, slot)) return true;
    report_no_memory(*component);
    return false;
  });
}

bool World::spawn_any(Entity entity, detail::Shape shape, const void* const* values) {
  if (!make_room(entity.slot, shape)) return false;
  slots_.occupy(entity);
  for (const Storage* component : shape) put(entity.slot, *component, *values++);
  return true;
}

void World::put(std::uint32_t slot, const Storage& component, const void* value) {
  ComponentColumn& found = find<Role::component>(component);
  std::byte* place = found.claim(slot, found.cell, component.type->size);
  if (!detail::is_tag(*component.type)) std::memmove(place, value, component.type->size);
}

void World::each_entity(FunctionRef<void(Entity)> visit) const {
  for (std::uint32_t slot = 0; slot < slots_.used; ++slot) {
    if (slots_.occupied.has(slot)) visit({slot, slots_.generations[slot]});
  }
}

const void* World::get(Entity entity, const Storage& component) const {
  if (component.role != Role::component) return nullptr;
  const ComponentColumn& found = find<Role::component>(component);
  return alive(entity) && found.present.has(entity.slot) ? found.at(entity.slot) : nullptr;
}

void* World::get(Entity entity, const Storage& component) {
  return const_cast<void*>(std::as_const(*this).get(entity, component));
}

const void* World::find_resource(const Storage& resource) const {
  if (resource.role != Role::resource) return nullptr;
  return find<Role::resource>(resource).find<void>();
}

void* World::find_resource(const Storage& resource) {
  return const_cast<void*>(std::as_const(*this).find_resource(resource));
}

void World::insert_resource(const Storage& resource, const void* value) {
  ResourceColumn* found = column<Role::resource>(resource);
  if (found == nullptr) return;
  if (!std::exchange(found->present, true)) found->has_previous = false;
  std::memmove(found->value, value, resource.type->size);
}

void World::remove_resource(const Storage& resource) {
  if (find_resource(resource) == nullptr) return;
  find<Role::resource>(resource).present = false;
  note_lost_resource();
}

Limits World::peak_use() const {
  return {slots_.used, peak_events_, static_cast<std::uint32_t>(commands_.peak), 0, 0, 0, 0};
}

Entity World::report_full() {
  detail::report(status_, Error::too_many_entities, "the world is full at ", slots_.capacity,
                 " entities; raise Limits::entities, or destroy those that are done with");
  return {};
}

void World::panic_missing(const Type& resource) {
  panic(Status(Error::missing_resource, "the world has no resource ", resource.name,
               "; add it with insert_resource(", resource.name, "{})"));
}

}  // namespace kohaku
