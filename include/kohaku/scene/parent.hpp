// Entities that move, turn and scale with another.
//
//   app.add(parents);
//   commands.spawn(Parent{.entity = tank, .local = {.position = {0, 4}}}, Sprite{assets::turret});
//
// A `Transform` is always in world units. Move a child by its `Parent::local`: at the end of each
// step the system "follow_parents" sets its `Transform` from that, adding one if it has none.
// A child is destroyed in the step in which its parent is.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/ecs/entity.hpp>
#include <kohaku/scene/transform.hpp>

namespace kohaku {

class App;
class World;

struct Parent {
  static constexpr int deepest = 64;  ///< A longer chain is taken for a loop, which is an error.

  Entity entity{};    ///< With none, `local` is in world units.
  Transform local{};  ///< Relative to the parent.
};
KOHAKU_REFLECT(Parent, entity, local);

/// `local`, which is relative to `parent`, in the units that `parent` is in.
[[nodiscard]] Transform combined(const Transform& parent, const Transform& local);

void parents(App& app);

namespace detail {
/// A child's `Parent::local`, and any other entity's `Transform`; null if it has neither.
[[nodiscard]] Transform* movable_part(World& world, Entity entity);
/// Does the bundle's work once more, for what has moved or ended entities after that.
void settle_children(World& world);
}  // namespace detail

}  // namespace kohaku
