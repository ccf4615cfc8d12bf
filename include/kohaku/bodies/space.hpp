// Questions about the level's map and its solids and bodies, as they stand now.
//
//   void guard(Space space, Guard& guard) {
//     if (space.sees(guard.self, guard.prey)) guard.alert = true;
//     if (const auto hit = space.cast(guard.muzzle, guard.aim)) guard.spot = hit->point;
//   }
//
// It needs the bundle `bodies`.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/bodies/bodies.hpp>
#include <kohaku/tilemap/detail/level_parts.hpp>
#include <optional>

namespace kohaku {

struct SpaceFilter {
  BodyLayers mask = wall_layer;  ///< Add `body_layer` to meet bodies too.
  Entity ignored{};
  bool one_way = false;  ///< One-way platforms and ladders' tops count, from every side.
};

struct RayHit {
  Vec2 point;
  Vec2 normal;    ///< Of length 1, out of what was hit; (0, 0) if the ray starts inside that.
  Entity entity;  ///< None for the map.
};

/// A system's parameter.
class Space {
 public:
  [[nodiscard]] static Space from_parameters(const World& world, const detail::LevelParts& parts) {
    return {world, parts};
  }

  /// The first thing on the straight line. To graze a thing is to hit it, but to leave it is not.
  [[nodiscard]] std::optional<RayHit> cast(Vec2 from, Vec2 to,
                                           const SpaceFilter& filter = {}) const;
  /// Whether nothing but the two themselves lies between their positions, or their bodies' centres.
  [[nodiscard]] bool sees(Entity viewer, Entity target, BodyLayers mask = wall_layer) const;
  /// Whether the box reaches into anything. Touching does not count.
  [[nodiscard]] bool is_blocked(const Box& box, const SpaceFilter& filter = {}) const;

 private:
  Space(const World& world, const detail::LevelParts& parts) : world_(&world), parts_(&parts) {}

  [[nodiscard]] std::optional<RayHit> first_hit(Vec2 from, Vec2 to, const SpaceFilter& filter,
                                                Entity also_ignored) const;

  const World* world_;
  const detail::LevelParts* parts_;
};

}  // namespace kohaku
