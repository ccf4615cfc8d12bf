// Two bare arrays: the limit for iterating and for looking up.
#include "ecs_work.hpp"

namespace kohaku::bench {
namespace {

class Store {
 public:
  using Entity = std::uint32_t;

  Entity spawn(const Position& at, const Velocity& velocity) {
    positions_.push_back(at);
    velocities_.push_back(velocity);
    return static_cast<Entity>(positions_.size() - 1);
  }
  template <class Component>
  const Component* find(Entity entity) {
    if constexpr (std::is_same_v<Component, Position>) return &positions_[entity];
    if constexpr (std::is_same_v<Component, Velocity>) return &velocities_[entity];
    return nullptr;
  }
  auto position_finder() {
    return [all = positions_.data()](Entity entity) { return all + entity; };
  }
  [[gnu::noinline]] void move_all() {
    for (std::size_t i = 0; i < positions_.size(); ++i) move(positions_[i], velocities_[i]);
  }

 private:
  std::vector<Position> positions_;
  std::vector<Velocity> velocities_;
};

const Listed listed([] {
  add_ecs_side<Get, Store>("get", "plain");
  add_ecs_side<Iterate, Store>("iterate", "plain");
});

}  // namespace
}  // namespace kohaku::bench
