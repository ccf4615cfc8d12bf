// The last step's `InTrigger` events say which bodies were inside, so nothing else need be kept.
#include <algorithm>
#include <kohaku/bodies/triggers.hpp>

#include "rays.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using namespace detail;

namespace {

struct Visitor {
  Area box{};
  Vec2 moved{};
  Entity entity{};
  BodyLayers layers = 0;
};

using Triggers = Query<const Transform, const Trigger>;
using Bodies = Query<const Transform, const Body>;

/// In the last step; nothing across a teleport.
Vec2 way_of(const Transform& at, const Body* body) {
  return body != nullptr && body->teleports_seen == at.teleports ? body->moved : Vec2();
}

std::span<const Visitor> visitors_of(const World& world, Bodies movers, Scratch& scratch) {
  const std::span<Visitor> all = scratch.array<Visitor>(movers.count());
  Visitor* next = all.data();
  movers.each([&](Entity entity, const Transform& at, const Body& body) {
    *next++ = {box_of(world, entity, at.position, body), way_of(at, &body), entity, body.layers};
  });
  return all;
}

Area zone_of(const World& world, Entity entity, const Transform& at, const Trigger& trigger) {
  const Body* body = trigger.size == Vec2() ? world.get<Body>(entity) : nullptr;
  return body != nullptr ? box_of(world, entity, at.position, *body)
                         : box_of(world, entity, at.position, trigger);
}

/// For a body that is outside now. It can have flown through only if it moved by more than its own
/// size, relative to the zone.
bool flew_through(const Visitor& visitor, Area zone, Vec2 zone_moved) {
  const Motion own = motion_of(visitor.moved);
  const Motion motion{own[0] - zone_moved.x.raw(), own[1] - zone_moved.y.raw()};
  const Motion size{visitor.box[0].high - visitor.box[0].low,
                    visitor.box[1].high - visitor.box[1].low};
  if (size_of(motion[0]) <= size[0] && size_of(motion[1]) <= size[1]) return false;
  // The zone grows by the box, which shrinks to its corner. To touch the zone is not to be inside.
  for (std::size_t axis = 0; axis < 2; ++axis)
    zone[axis] = {zone[axis].low - size[axis] + 1, zone[axis].high - 1};
  const Ray back{{visitor.box[0].low, visitor.box[1].low}, {-motion[0], -motion[1]}};
  return back.entry_into({zone}).has_value();
}

/// Goes through the last step's pairs beside this step's, since both are in the order of their
/// slots.
class Pairs {
 public:
  Pairs(Reader<InTrigger> before, Writer<TriggerLeft> left)
      : before_(before.begin(), before.end()), left_(left) {}

  /// Whether the body was inside in the last step. Earlier pairs that were not asked for have
  /// parted.
  bool take(Entity trigger, Entity body) {
    const auto slots = std::pair(trigger.slot, body.slot);
    while (!before_.empty() && std::pair(before_[0].trigger.slot, before_[0].body.slot) <= slots) {
      if (before_[0].trigger == trigger && before_[0].body == body) {
        before_ = before_.subspan(1);
        return true;
      }
      part_first();
    }
    return false;
  }

  void part_the_rest() {
    while (!before_.empty()) part_first();
  }

 private:
  void part_first() {
    left_.send({before_[0].trigger, before_[0].body});
    before_ = before_.subspan(1);
  }

  std::span<const InTrigger> before_;
  Writer<TriggerLeft> left_;
};

void test_triggers(const World& world, Triggers zones, Bodies movers, const Time& time,
                   Scratch& scratch, Reader<InTrigger> before, Writer<InTrigger> inside,
                   Writer<TriggerEntered> entered, Writer<TriggerLeft> left) {
  if (time.delta == Duration()) {
    // News waits until time goes on, since the state that would read it may be covered.
    for (const InTrigger& pair : before) inside.send(pair);
    return;
  }
  const std::span<const Visitor> visitors = visitors_of(world, movers, scratch);
  Pairs pairs(before, left);
  zones.each([&](Entity entity, const Transform& at, const Trigger& trigger) {
    const Area zone = zone_of(world, entity, at, trigger);
    const Vec2 moved = way_of(at, world.get<Body>(entity));
    for (const Visitor& visitor : visitors) {
      if ((visitor.layers & trigger.mask) == 0 || visitor.entity == entity) continue;
      const bool is_inside = overlap(zone, visitor.box);
      if (!is_inside && !flew_through(visitor, zone, moved)) continue;
      const bool was_inside = pairs.take(entity, visitor.entity);
      if (!was_inside) entered.send({entity, visitor.entity});
      if (is_inside || !was_inside) {
        inside.send({entity, visitor.entity});
      } else {
        left.send({entity, visitor.entity});
      }
    }
  });
  pairs.part_the_rest();
}

}  // namespace

void triggers(App& app) {
  app.add(bodies);
  app.on_step("test_triggers", test_triggers).in_stage(Stage::early);
}

}  // namespace kohaku
