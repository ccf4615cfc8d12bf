#include <kohaku/bodies/space.hpp>

#include "../tilemap/mover.hpp"
#include "rays.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using namespace detail;

namespace {

bool counts(const Convex& piece, const SpaceFilter& filter) {
  if (piece.owner && piece.owner == filter.ignored) return false;
  return piece.solidity == Solidity::wall || (filter.one_way && piece.solidity != Solidity::ladder);
}

/// Of a ladder, only the very top is a platform.
Convex as_met(Convex piece) {
  if (piece.solidity == Solidity::ladder_top)
    piece.area[1].high = piece.area[1].low + Fixed::raw_one;
  return piece;
}

void each_entity_piece(const World& world, BodyLayers mask, ConvexVisitor visit) {
  world.each<const Transform, const Solid>(
      [&](Entity entity, const Transform& at, const Solid& solid) {
        if ((solid.layers & mask) == 0) return;
        const auto* body = world.get<Body>(entity);
        visit({.area = body != nullptr ? box_of(world, entity, at.position, *body)
                                       : box_of(world, entity, at.position, solid),
               .solidity = solidity_of(solid),
               .owner = entity});
      });
  world.each<const Transform, const Body>(
      [&](Entity entity, const Transform& at, const Body& body) {
        if ((body.layers & mask) != 0)
          visit({.area = box_of(world, entity, at.position, body), .owner = entity});
      });
  if ((mask & wall_layer) == 0) return;
  world.each<const Transform, const Ladder>(
      [&](Entity entity, const Transform& at, const Ladder& ladder) {
        visit({.area = box_of(world, entity, at.position, ladder),
               .solidity = Solidity::ladder_top,
               .owner = entity});
      });
}

/// A position may lie at a body's feet, from where a ray would graze the floor.
std::optional<Vec2> middle_of(const World& world, Entity entity) {
  const auto* at = world.get<Transform>(entity);
  if (at == nullptr) return std::nullopt;
  const auto* body = world.get<Body>(entity);
  return body != nullptr ? held_sum(at->position, body->offset) : at->position;
}

Vec2 unit(const std::array<std::int32_t, 2>& normal) {
  return normalized({Fixed::from_raw(normal[0]), Fixed::from_raw(normal[1])});
}

}  // namespace

std::optional<RayHit> Space::cast(Vec2 from, Vec2 to, const SpaceFilter& filter) const {
  return first_hit(from, to, filter, {});
}

bool Space::sees(Entity viewer, Entity target, BodyLayers mask) const {
  const std::optional<Vec2> from = middle_of(*world_, viewer);
  const std::optional<Vec2> to = middle_of(*world_, target);
  return from && to && !first_hit(*from, *to, {mask, viewer}, target);
}

std::optional<RayHit> Space::first_hit(Vec2 from, Vec2 to, const SpaceFilter& filter,
                                       Entity also_ignored) const {
  const Motion start = motion_of(from);
  const Ray ray{start, {to.x.raw() - start[0], to.y.raw() - start[1]}};
  std::optional<Ray::Entry> first;
  Entity owner;
  const auto consider = [&](const Convex& piece) {
    if (!counts(piece, filter) || (piece.owner && piece.owner == also_ignored)) return;
    const std::optional<Ray::Entry> entry = ray.entry_into(as_met(piece));
    if (!entry || (first && std::pair(first->share, first->at_corner) <=
                                std::pair(entry->share, entry->at_corner)))
      return;
    first = entry;
    owner = piece.owner;
  };
  each_entity_piece(*world_, filter.mask, consider);

  // The map is searched in short parts, so that a slanted ray looks only at the cells near it.
  const std::optional<Tilemap> map =
      (filter.mask & wall_layer) != 0 ? parts_->map_in(*world_) : std::nullopt;
  constexpr int strides_in_a_part = 4;
  const Coordinate longest = std::max(size_of(ray.way[0]), size_of(ray.way[1])) / Fixed::raw_one;
  const Coordinate share =
      map ? Ray::whole / (longest / (strides_in_a_part * stride_on(*map)) + 1) + 1 : 0;
  for (Coordinate done = 0; map && done < Ray::whole && !(first && first->share < done);
       done += share) {
    const Motion begin = ray.at(done);
    const Motion end = ray.at(std::min(done + share, Ray::whole));
    const Area point{{{begin[0] - 1, begin[0] + 1}, {begin[1] - 1, begin[1] + 1}}};
    each_foothold_and_solid(*map, swept(point, {end[0] - begin[0], end[1] - begin[1]}), consider);
  }
  if (!first) return std::nullopt;
  const Motion point = ray.at(first->share);
  return RayHit{{fixed_of(point[0]), fixed_of(point[1])}, unit(first->normal), owner};
}

bool Space::is_blocked(const Box& box, const SpaceFilter& filter) const {
  const Area area = area_of(box);
  bool blocked = false;
  const auto consider = [&](const Convex& piece) {
    blocked = blocked || (counts(piece, filter) && as_met(piece).overlaps(area));
  };
  each_entity_piece(*world_, filter.mask, consider);
  if (blocked || (filter.mask & wall_layer) == 0) return blocked;
  if (const std::optional<Tilemap> map = parts_->map_in(*world_))
    each_foothold_and_solid(*map, area, consider);
  return blocked;
}

}  // namespace kohaku
