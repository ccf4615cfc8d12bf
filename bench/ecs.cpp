// The ecs/ cases, and our side of them.
#include <kohaku/app/engine.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/memory.hpp>

#include "ecs_work.hpp"

namespace kohaku::bench {
namespace {

struct BareWorld {
  host::GenerousMemory memory;
  Arena arena{memory.block()};
  World world_{arena, memory.limits()};
};

/// A whole engine, whose one system does the work that it is given.
class WorldOfAGame {
  struct Job {
    static constexpr ServiceInfo service{"Job", true};
    const FunctionRef<void(Commands&)>* work = nullptr;
  };

  host::GenerousMemory memory_;
  Engine engine_{memory_.block(), memory_.limits()};

 public:
  WorldOfAGame() {
    host::require(engine_.start({.name = "bench", .build = [](App& app) {
                                   app.on_step("work", [](Commands commands, const Job& job) {
                                     (*job.work)(commands);
                                   });
                                 }}));
  }

  void in_system(FunctionRef<void(Commands&)> work) {
    engine_.app().services().find<Job>()->work = &work;
    host::require(engine_.step());
  }

  World& world_ = engine_.world();
};

template <class Holder>
class Store : public Holder {
  using Holder::world_;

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
    world_.template remove<Component>(entity);
  }
  template <class Component>
  const Component* find(Entity entity) {
    return world_.template get<Component>(entity);
  }
  auto position_finder() {
    return [query = Query<const Position>(world_)](Entity entity) {
      return query.template get<Position>(entity);
    };
  }

  [[gnu::noinline]] void move_all() { world_.template each<Position, const Velocity>(move); }
  [[gnu::noinline]] void accelerate_all() {
    world_.template each<Position, Velocity, const Thrust>(accelerate);
  }

  std::size_t save(std::span<std::byte> buffer) const {
    host::require(world_.snapshot(buffer));
    return world_.snapshot_size();
  }
  void restore(Bytes snapshot) { host::require(world_.restore(snapshot)); }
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
    add("get", passes, {{{"entt", "entt_registry"}, 1.5}, {{"entt_registry"}}, {{"plain"}}});
    add("refill", 1, {{{"entt"}}});
    add("commands_spawn", 1, {{{"entt"}, 2}});
    add("commands_destroy", 1, {{{"entt"}, 2}});
    add("iterate", passes, {{{"entt"}, 1.5}, {{"plain"}, 1 / 1.25}});
    add("iterate_half", passes, {{{"entt"}}});
    add("iterate_mixed", passes, {{{"entt"}, 1}});
    add("snapshot", 1, {{{"entt"}, 8}});
  }
  add_ecs_sides<Store<BareWorld>>("kohaku");
  add_commands_sides<Store<WorldOfAGame>>("kohaku");
});

}  // namespace
}  // namespace kohaku::bench
