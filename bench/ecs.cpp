// The ecs/ cases, and our side of them.
#include <kohaku/ecs/query.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/memory.hpp>

#include "ecs_work.hpp"

namespace kohaku::bench {
namespace {

class Store {
 public:
  using Entity = kohaku::Entity;

  Entity spawn(const Position& at, const Velocity& velocity) { return world_.spawn(at, velocity); }
  void destroy(Entity entity) { world_.destroy(entity); }
  void clear() {
    world_.each_entity([&](Entity entity) { world_.destroy(entity); });
  }
  template <class Component>
  void insert(Entity entity, const Component& component) {
    world_.insert(entity, component);
  }
  template <class Component>
  void remove(Entity entity) {
    world_.remove<Component>(entity);
  }
  template <class Component>
  const Component* find(Entity entity) {
    return world_.get<Component>(entity);
  }
  auto position_finder() {
    return [query = Query<const Position>(world_)](Entity entity) {
      return query.get<Position>(entity);
    };
  }

  [[gnu::noinline]] void move_all() { world_.each<Position, const Velocity>(move); }
  [[gnu::noinline]] void accelerate_all() {
    world_.each<Position, Velocity, const Thrust>(accelerate);
  }

  std::size_t save(std::span<std::byte> buffer) const {
    host::require(world_.snapshot(buffer));
    return world_.snapshot_size();
  }
  void restore(Bytes snapshot) { host::require(world_.restore(snapshot)); }

 private:
  host::GenerousMemory memory_;
  Arena arena_{memory_.block()};
  World world_{arena_, memory_.limits()};
};

const Listed listed([] {
  for (const int count : entity_counts) {
    const auto add = [&](const char* work, int passes, std::vector<Goal> goals) {
      describe(ecs_case(work, count),
               {static_cast<double>(count * passes), "entity", std::move(goals)});
    };
    const int passes = passes_for(count);
    add("create", 1, {{{"entt"}, 5}});
    add("add_remove", 1, {{{"entt"}, 5}});
    add("destroy", 1, {{{"entt"}, 5}});
    add("get", passes, {{{"entt", "entt_registry"}, 3}, {{"entt_registry"}}, {{"plain"}}});
    if (count == entity_counts[0]) add("get_reused", passes, {{{"entt"}}});
    add("iterate", passes, {{{"entt"}, 1.5}, {{"plain"}, 1 / 1.25}});
    add("iterate_half", passes, {{{"entt"}}});
    add("iterate_mixed", passes, {{{"entt"}, 1}});
    add("snapshot", 1, {{{"entt"}, 8}});
  }
  add_ecs_sides<Store>("kohaku");
});

}  // namespace
}  // namespace kohaku::bench
