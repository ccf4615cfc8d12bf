#include <algorithm>
#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/tempo/tempo.hpp>

#include "held_events.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace detail {

/// A resource.
struct CoveredState {
  std::uint32_t name = 0;  ///< The hash of the name of the state whose time has stopped, or 0.
};
KOHAKU_REFLECT(CoveredState, name);

}  // namespace detail

namespace {

using detail::Clocks;
using detail::CoveredState;

/// The states in which time runs.
class TimedStates {
 public:
  static constexpr ServiceInfo service{"TimedStates", true};

  explicit TimedStates(const Schedule& schedule) : schedule_(&schedule) {}

  void add(App& app, std::string_view name) {
    const Named* added = app.arena().make<Named>(Named{name, first_});
    if (app.require_memory(added != nullptr, name)) first_ = added;
  }

  /// The highest of them on the stack, unless that is on top.
  [[nodiscard]] CoveredState covered(const World& world) const {
    const auto* stack = world.find_resource<StateStack>();
    const std::size_t count = stack != nullptr ? stack->names.size() : 0;
    for (std::size_t above = count; above > 0; --above) {
      for (const Named* state = first_; state != nullptr; state = state->next) {
        if (stack->names[above - 1] == state->name)
          return {above == count ? 0 : name_hash(state->name)};
      }
    }
    return {};
  }

  /// The place in the schedule that follows those of the states.
  [[nodiscard]] std::uint16_t place_after() const {
    return static_cast<std::uint16_t>(schedule_->place_of_states() + detail::places_for_states);
  }

 private:
  struct Named {
    std::string_view name;
    const Named* next;
  };

  const Schedule* schedule_;
  const Named* first_ = nullptr;
};

Duration scaled(Duration time, Fixed speed) { return time * speed.raw() / Fixed::raw_one; }

/// Of the step that begins with the world as it is.
Fixed next_speed(const Tempo& tempo, CoveredState covered) {
  return covered.name != 0 || tempo.stopped_for > Duration() ? Fixed(0) : max(tempo.speed, 0);
}

void keep_time(World& world, Time& time, RealTime& real, Tempo& tempo, CoveredState& covered,
               const Clocks& clocks, const TimedStates& states, Scratch& scratch) {
  const CoveredState before = std::exchange(covered, states.covered(world));
  detail::HeldEvents held(world, scratch);
  if (const auto* stack = world.find_resource<StateStack>()) held.release(*stack);
  if (covered.name != 0 && covered.name != before.name)
    held.hold(covered.name, states.place_after());

  real = {clocks.step(), real.elapsed + clocks.step()};
  const Duration delta = scaled(clocks.step(), next_speed(tempo, covered));
  time = {delta, time.elapsed - time.delta + delta, time.step};
  if (covered.name == 0 && tempo.speed > 0) count_down(tempo.stopped_for, clocks.step());
}

/// A frame lies in the step that is to come, so it takes that one's speed, and never goes back.
void keep_frame_time(const World& world, const Time& time, const Tempo& tempo,
                     const TimedStates& states, FrameTime& frame) {
  const Fixed speed = next_speed(tempo, states.covered(world));
  if (speed == 1) return;
  frame.delta = scaled(frame.delta, speed);
  frame.elapsed = time.elapsed + scaled(frame.elapsed - time.elapsed, speed);
}

/// Whether that state lies above the one whose time has stopped.
bool has_stopped_time(const World& world, std::uint32_t state) {
  const auto* stack = world.find_resource<StateStack>();
  const std::uint32_t covered = world.resource<CoveredState>().name;
  if (stack == nullptr || covered == 0) return false;
  bool is_above = false;
  for (const StateStack::Name& name : stack->names) {
    if (name_hash(name) == state) return is_above;
    is_above = is_above || name_hash(name) == covered;
  }
  return false;
}

bool is_on_real_time(const World& world, Entity entity) {
  for (int depth = 0; depth < Parent::deepest; ++depth) {
    if (world.has<OnRealTime>(entity)) return true;
    if (const auto* owner = world.get<OwnedBy>(entity))
      return has_stopped_time(world, owner->state);
    const auto* link = world.get<Parent>(entity);
    if (link == nullptr) break;
    entity = link->entity;
  }
  return false;
}

}  // namespace

void tempo(App& app) {
  app.add(Clocks::provide);
  if (auto* clocks = app.services().find<Clocks>()) clocks->is_on_real_time = is_on_real_time;
  app.make_service<TimedStates>(app.schedule());
  if (app.world().find_resource<Tempo>() == nullptr) app.insert_resource(Tempo{});
  app.insert_resource(RealTime{});
  app.insert_resource(CoveredState{});
  app.on_step("keep_time", keep_time).in_stage(Stage::input).before_all();
  app.on_frame("keep_frame_time", keep_frame_time).before_all();
}

void detail::run_time_in(App& app, std::string_view state) {
  app.add(tempo);
  if (auto* states = app.services().find<TimedStates>()) states->add(app, state);
}

}  // namespace kohaku
