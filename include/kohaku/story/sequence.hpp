// Things that happen one after another, written in that order.
//
//   struct Opening {
//     Entity fox;
//     Playhead playhead;
//
//     void on_step(Director director, Reader<BellRung> bell, States states) {
//       Cues cues = director.play(playhead);
//       cues.wait(500_ms);
//       cues.move(fox, {120, 80}, 1_s);
//       cues.say("Ring the bell.", "Heron");
//       cues.wait_for(bell);
//       if (cues.then()) states.pop();
//     }
//   };
//
// The function runs from its top in every step. Each call is a cue, and only the one at the
// playhead acts. So all that a sequence remembers is in the world, and it needs no bundle. Since
// cues are counted, an `if` round some of them must come out the same for as long as the sequence
// plays.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <kohaku/scene/ease.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

/// The place in a sequence. Keep it in a state, a resource or a component; `{}` is the start.
struct Playhead {
  std::uint16_t cue = 0;
  bool begun = false;  ///< That cue has acted in an earlier step.
  Duration elapsed{};
  std::optional<Vec2> from{};  ///< Of a move.
};
KOHAKU_REFLECT(Playhead, cue, begun, elapsed, from);

/// When a cue ends, the next begins in the same step, with what is left of that step's time.
class Cues {
 public:
  /// True once, when the sequence comes to it.
  [[nodiscard]] bool then();

  void wait(Duration length) { static_cast<void>(during(length)); }
  void wait_until(bool holds) { wait_on(holds, true); }
  /// For an event that comes in a later step than the one in which the sequence gets here.
  template <class Event>
  void wait_for(const Reader<Event>& events) {
    wait_on(!events.empty(), false);
  }
  /// Likewise, for one that `wanted` picks.
  template <class Event, class Wanted>
  void wait_for(const Reader<Event>& events, Wanted wanted) {
    bool found = false;
    for (const Event& event : events) found = found || (is_next() && wanted(event));
    wait_on(found, false);
  }

  /// In each step of that time, how far it has come. The last is exactly 1.
  [[nodiscard]] std::optional<Fixed> during(Duration length, Ease ease = Ease::linear);
  /// In a straight line from where the entity is, through any wall. A child moves in its parent's
  /// units.
  void move(Entity entity, Vec2 to, Duration length, Ease ease = Ease::linear);
  /// Waits until the dialogue box is free, and then until the player has read this. It needs the
  /// bundle `dialogues`.
  void say(std::string_view text, std::string_view speaker = {});

  /// Whether all the cues so far are over.
  [[nodiscard]] bool ended() const { return playhead_->cue >= count_; }
  /// Once they are, it starts again in the next step. No cue may follow.
  void repeat() {
    if (ended()) *playhead_ = {};
  }

 private:
  friend class Director;

  Cues(World& world, Playhead& playhead, Duration delta)
      : world_(&world), playhead_(&playhead), delta_(delta) {}

  [[nodiscard]] bool is_next() const { return playhead_->cue == count_; }
  /// Counts a cue. True if it is the one to act.
  [[nodiscard]] bool take_turn() { return playhead_->cue == count_++; }
  void end_cue();
  void wait_on(bool is_over, bool may_end_at_once);

  World* world_;
  Playhead* playhead_;
  Duration delta_;
  int count_ = 0;
};

/// A parameter of step systems.
class Director {
 public:
  [[nodiscard]] static Director from_parameters(World& world) { return Director(world); }

  /// By the game's `Time`. Call it once in a step for each playhead.
  [[nodiscard]] Cues play(Playhead& playhead) const {
    return play(playhead, world_->resource<Time>().delta);
  }
  /// By another clock, such as `RealTime` in a state that pauses the game.
  [[nodiscard]] Cues play(Playhead& playhead, Duration delta) const {
    return {*world_, playhead, delta};
  }

 private:
  explicit Director(World& world) : world_(&world) {}

  World* world_;
};

}  // namespace kohaku
