#include <kohaku/app/app.hpp>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/scene/parent.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// Goes up the chain by the local transforms, so the order of the entities does not matter.
void follow_parent(World& world, Entity child, const Parent& link) {
  Transform placed = link.local;
  Entity above = link.entity;
  for (int depth = 1; const Parent* next = world.get<Parent>(above); ++depth) {
    if (depth == Parent::deepest) {
      return world.fail(Status(Error::dependency_cycle, "entity ", child.id(), " has more than ",
                               Parent::deepest, " parents above it; do they form a loop?"));
    }
    placed = combined(next->local, placed);
    above = next->entity;
  }
  if (above && !world.alive(above)) return world.destroy(child);
  if (const auto* root = world.get<Transform>(above)) placed = combined(*root, placed);

  if (auto* own = world.get<Transform>(child)) {
    *own = placed;
  } else {
    world.insert(child, placed);
  }
}

void follow_parents(World& world) {
  world.each<const Parent>(
      [&](Entity child, const Parent& link) { follow_parent(world, child, link); });
}

/// A parent can still end after "follow_parents": by a later system, or with its state.
void end_orphans(World& world) {
  if (detail::old_rules::orphans_last_a_step.applies()) return;
  // Each pass takes one generation, and destroys at once, so that it needs no room for commands.
  const Query<const Parent> children(std::as_const(world));
  for (std::uint32_t before = 0; before != world.entity_count();) {
    before = world.entity_count();
    children.each([&](Entity child, const Parent& link) {
      if (link.entity && !world.alive(link.entity)) world.destroy(child);
    });
  }
}

}  // namespace

Transform combined(const Transform& parent, const Transform& local) {
  const bool mirrored = (parent.scale.x < 0) != (parent.scale.y < 0);
  return {parent.position + rotated(scaled(local.position, parent.scale), parent.rotation),
          parent.rotation + (mirrored ? -local.rotation : local.rotation),
          scaled(local.scale, parent.scale),
          static_cast<std::uint8_t>(parent.teleports + local.teleports)};
}

Transform* detail::movable_part(World& world, Entity entity) {
  auto* parent = world.get<Parent>(entity);
  return parent != nullptr ? &parent->local : world.get<Transform>(entity);
}

void detail::settle_children(World& world) {
  end_orphans(world);
  follow_parents(world);
}

void parents(App& app) {
  app.on_step("follow_parents", follow_parents).in_stage(Stage::late);
  app.at_step_end("end_orphans", end_orphans);
}

}  // namespace kohaku
