// EnTT's side of the ecs/ cases, once with views and once with owning groups.
#include <cstring>
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>
#include <kohaku/base/bytes.hpp>

#include "ecs_work.hpp"

namespace kohaku::bench {
namespace {

struct WithViews {
  using Entity = entt::entity;

  Entity spawn(const Position& at, const Velocity& velocity) {
    const Entity entity = registry.create();
    registry.emplace<Position>(entity, at);
    registry.emplace<Velocity>(entity, velocity);
    return entity;
  }
  void destroy(Entity entity) { registry.destroy(entity); }
  /// EnTT has no queue: a system calls the registry.
  template <class Work>
  void in_system(const Work& work) {
    work(*this);
  }
  /// It keeps its memory, as ours does, and hands out ids from the start again.
  void clear() {
    registry.clear();
    registry.storage<Entity>().clear();
  }
  template <class Component>
  void insert(Entity entity, const Component& component) {
    registry.emplace<Component>(entity, component);
  }
  template <class Component>
  void remove(Entity entity) {
    registry.erase<Component>(entity);
  }
  template <class Component>
  const Component* find(Entity entity) {
    return registry.try_get<Component>(entity);
  }
  /// Like ours, it notices a stale handle.
  auto position_finder() {
    return [view = registry.view<const Position>()](Entity entity) {
      return view.contains(entity) ? &view.get<const Position>(entity) : nullptr;
    };
  }

  [[gnu::noinline]] void move_all() { registry.view<Position, const Velocity>().each(move); }
  [[gnu::noinline]] void accelerate_all() {
    registry.view<Position, Velocity, const Thrust>().each(accelerate);
  }

  std::size_t save(std::span<std::byte> buffer) const {
    std::byte* next = buffer.data();
    auto write = [&](const auto& value) {
      std::memcpy(std::exchange(next, next + sizeof value), &value, sizeof value);
    };
    entt::snapshot{registry}.get<Entity>(write).get<Position>(write).get<Velocity>(write);
    return static_cast<std::size_t>(next - buffer.data());
  }
  void restore(Bytes snapshot) {
    auto read = [next = snapshot.data()](auto& value) mutable {
      std::memcpy(&value, std::exchange(next, next + sizeof value), sizeof value);
    };
    clear();
    entt::snapshot_loader{registry}.get<Entity>(read).get<Position>(read).get<Velocity>(read);
  }

  entt::registry registry;
};

/// A group only slows the cases that change entities, so it takes part in iteration alone.
struct WithGroups : WithViews {
  [[gnu::noinline]] void move_all() { registry.group<Position, Velocity>().each(move); }
  [[gnu::noinline]] void accelerate_all() {
    registry.group<Position, Velocity, Thrust>().each(accelerate);
  }
};

/// Looks the storage up for each handle, as `World::get` does.
struct WithRegistry : WithViews {
  auto position_finder() {
    return [this](Entity entity) { return registry.try_get<Position>(entity); };
  }
};

const Listed listed([] {
  add_ecs_sides<WithViews>("entt.view");
  add_commands_sides<WithViews>("entt");
  add_ecs_side<Iterate, WithGroups>("iterate", "entt.group");
  add_ecs_side<IterateHalf, WithGroups>("iterate_half", "entt.group");
  add_ecs_side<IterateMixed, WithGroups>("iterate_mixed", "entt.group");
  add_ecs_side<Get, WithRegistry>("get", "entt_registry");
});

}  // namespace
}  // namespace kohaku::bench
