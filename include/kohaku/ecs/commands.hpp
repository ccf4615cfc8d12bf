// Structural changes from inside a system. They take effect, in order, when the system returns, so
// an entity destroyed during a query is still visited by it.
//
//   void expire(Query<const Spark> sparks, Commands commands) {
//     sparks.each([&](Entity entity, const Spark& spark) { if (spark.done)
//     commands.destroy(entity); });
//   }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/ecs/detail/context.hpp>

namespace kohaku {

class Commands {
 public:
  /// For code that has the world itself. The changes are then made as the world's own are.
  explicit Commands(World& world) : world_(&world) {}
  /// For the schedule.
  explicit Commands(detail::Context& context) : world_(context.world), context_(&context) {}

  /// The id is good at once, to keep or to `insert` on.
  template <class... Components>
  Entity spawn(const Components&... components) const {
    return world().spawn(components...);
  }
  void destroy(Entity entity) const { world().destroy(entity); }
  template <class T>
  void insert(Entity entity, const T& component) const {
    world().insert(entity, component);
  }
  void insert(Entity entity, const Storage& component, const void* value) const {
    world().insert(entity, component, value);
  }
  template <class T>
  void remove(Entity entity) const {
    world().template remove<T>(entity);
  }

  /// As it was when the system began.
  [[nodiscard]] bool alive(Entity entity) const { return world_->alive(entity); }

  // As those of `World`.
  void fail(const Status& status) const { world().fail(status); }
  [[nodiscard]] const Status& status() const { return world_->status(); }
  [[nodiscard]] const Storage* find_storage(Role role, std::uint32_t name_hash) const {
    return world_->find_storage(role, name_hash);
  }

 private:
  [[nodiscard]] World& world() const {
    if (context_ != nullptr) context_->require_whole("Commands");
    return *world_;
  }

  World* world_;
  const detail::Context* context_ = nullptr;
};

}  // namespace kohaku
