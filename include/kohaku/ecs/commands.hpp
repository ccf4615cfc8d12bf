// Structural changes from inside a system. They take effect, in order, when the system returns, so
// an entity destroyed during a query is still visited by it.
//
//   void expire(Query<const Spark> sparks, Commands commands) {
//     sparks.each([&](Entity entity, const Spark& spark) { if (spark.done)
//     commands.destroy(entity); });
//   }
#pragma once

#include <kohaku/ecs/detail/context.hpp>

namespace kohaku {

class Commands {
 public:
  explicit Commands(detail::Context& context) : context_(&context) {}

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
  [[nodiscard]] bool alive(Entity entity) const { return context_->world->alive(entity); }

 private:
  [[nodiscard]] World& world() const {
    context_->require_whole("Commands");
    return *context_->world;
  }

  detail::Context* context_;
};

}  // namespace kohaku
