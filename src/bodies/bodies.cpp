// A step of the bodies: solids go first, to where the game has put them, and then each body.
#include <kohaku/scene/tween.hpp>
#include <kohaku/tilemap/detail/level_parts.hpp>

#include "pushing.hpp"
#include "walking.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using namespace detail;

namespace {

using Movers = Query<Transform, Body, Optional<Solid>>;
using Solids = Query<Transform, Solid, Without<Body>>;
using Ladders = Query<const Transform, const Ladder>;

Thing with_solid(Thing thing, const Solid* solid) {
  if (solid == nullptr) return thing;
  thing.solid_layers = solid->layers;
  thing.solidity = solidity_of(*solid);
  return thing;
}

Vec2 moved_by(Vec2 place, Motion motion) {
  return {fixed_of(place.x.raw() + motion[0]), fixed_of(place.y.raw() + motion[1])};
}

/// The solids come first, each where the last step left it, then the bodies and the ladders.
std::span<Thing> gather(const World& world, Solids solids, Movers movers, Ladders ladders,
                        Scratch& scratch) {
  const std::span<Thing> all =
      scratch.array<Thing>(solids.count() + movers.count() + ladders.count());
  Thing* next = all.data();
  solids.each([&](Entity entity, const Transform& at, Solid& solid) {
    if (std::exchange(solid.teleports_seen, at.teleports) != at.teleports) solid.placed.reset();
    *next++ = with_solid({box_of(world, entity, solid.placed.value_or(at.position), solid), entity},
                         &solid);
  });
  movers.each([&](Entity entity, const Transform& at, Body& body, Solid* solid) {
    if (solid != nullptr) solid->placed.reset();  // It would be stale once the body is removed.
    if (std::exchange(body.teleports_seen, at.teleports) != at.teleports) body.floor = {};
    body.crushed = false;
    *next++ = with_solid({box_of(world, entity, at.position, body), entity, &body}, solid);
  });
  ladders.each([&](Entity entity, const Transform& at, const Ladder& ladder) {
    *next++ = {box_of(world, entity, at.position, ladder), entity, nullptr, wall_layer,
               Solidity::ladder_top};
  });
  return all;
}

void move_bodies(const World& world, Solids solids, Movers movers, Ladders ladders,
                 const Time& time, const LevelParts& parts, Scratch& scratch) {
  if (time.delta == Duration()) return;
  const Things things{gather(world, solids, movers, ladders, scratch), parts.map_in(world)};

  Thing* next = things.all.data();
  solids.each([&](Entity entity, Transform& at, Solid& solid) {
    Thing& thing = *next++;
    const Area wanted = box_of(world, entity, at.position, solid);
    move_solid(things, thing, between(thing.box, wanted));
    solid.placed = at.position = moved_by(at.position, between(wanted, thing.box));
  });
  for (Thing& thing : things.all) {
    if (thing.body == nullptr) continue;
    const Area before = thing.box;
    move_body(things, thing, time.delta);
    carry_riders(things, thing, before);
  }
  movers.each([&](Entity entity, Transform& at, Body& body, const Solid* /*solid*/) {
    const Motion motion = between(box_of(world, entity, at.position, body), next++->box);
    at.position = moved_by(at.position, motion);
    body.moved = moved_by({}, motion);
  });
}

}  // namespace

void bodies(App& app) {
  app.add(tweens);
  app.add(LevelParts::provide);
  app.on_step("move_bodies", move_bodies)
      .in_stage(Stage::late)
      .after("tween")
      .before("follow_parents");
}

}  // namespace kohaku
