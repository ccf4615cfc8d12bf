// Areas that tell when a body comes and goes.
//
//   app.add(triggers);
//   commands.spawn(Transform{{80, 24}}, Trigger{.size = {8, 8}}, Coin{});
//
//   void collect(Reader<TriggerEntered> entered, Query<With<Coin>> coins, Commands commands) {
//     for (const TriggerEntered& event : entered) {
//       if (coins.contains(event.trigger)) commands.destroy(event.trigger);
//     }
//   }
//
// The system "test_triggers" runs in the `early` stage, and finds where the last step left things.
// A body that flew right through a trigger counts as inside for one step.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/bodies/bodies.hpp>

namespace kohaku {

/// A component. With a size of (0, 0), it has the box of the entity's `Body` or `MapObject`.
struct Trigger {
  Vec2 size{};
  Vec2 offset{};
  BodyLayers mask = all_layers;  ///< The bodies that it notices. Its own entity is never one.
};
KOHAKU_REFLECT(Trigger, size, offset, mask);

/// An event.
struct TriggerEntered {
  Entity trigger;
  Entity body;
};
KOHAKU_REFLECT(TriggerEntered, trigger, body);

/// An event in each step in which the body is inside, the first one too.
struct InTrigger {
  Entity trigger;
  Entity body;
};
KOHAKU_REFLECT(InTrigger, trigger, body);

/// An event, also if one of the two has been destroyed.
struct TriggerLeft {
  Entity trigger;
  Entity body;
};
KOHAKU_REFLECT(TriggerLeft, trigger, body);

/// The bundle. It adds `bodies` too.
void triggers(App& app);

}  // namespace kohaku
