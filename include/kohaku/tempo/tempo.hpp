// Pause, slow motion and hit-stop. They change `Time` and `FrameTime`, so they reach all that goes
// by those: animations, tweens, bodies, cameras, particles, animated tiles and a game's own
// systems.
//
//   app.add(tempo);
//   run_time_in<Playing>(app);   // time stops while a pause menu covers this state
//
//   void strike(Tempo& tempo) { tempo.stop_for(80_ms); }
//
// Steps go on at their usual rate, with a smaller `Time::delta`, which may be zero. Sound, menus
// and saves take no notice.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>

namespace kohaku {

/// A resource. A change takes effect in the next step.
struct Tempo {
  Fixed speed = 1;  ///< 0.25 is slow motion, and 0 a pause.
  /// Time stands still for this much longer. It does not run out under a pause.
  Duration stopped_for{};

  /// A hit-stop. Of several, the one that ends last counts.
  constexpr void stop_for(Duration length) {
    if (length > stopped_for) stopped_for = length;
  }
};
KOHAKU_REFLECT(Tempo, speed, stopped_for);

/// A resource: `Time` as it would be without a `Tempo`, for a pause menu's own timers.
struct RealTime {
  Duration delta{};
  Duration elapsed{};
};
KOHAKU_REFLECT(RealTime, delta, elapsed);

/// A component: the animation and the tweens of this entity and its children go by `RealTime`. So
/// do those of an entity that is `owned_by` a state which has stopped time by covering another.
struct OnRealTime {};
KOHAKU_REFLECT(OnRealTime);

/// The bundle, with the systems "keep_time" and "keep_frame_time", which run before all others.
void tempo(App& app);

namespace detail {
void run_time_in(App& app, std::string_view state);
}

/// Time runs while one of the states that were named this way is on top, and stops while another
/// state covers it. The events that it has yet to see wait for it. It adds `tempo` too.
template <class State>
void run_time_in(App& app) {
  detail::run_time_in(app, type_of<State>().name);
}

}  // namespace kohaku
