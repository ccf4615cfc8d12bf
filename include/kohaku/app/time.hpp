// The two clocks: one for steps, one for frames.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/ecs/services.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/reflect/reflect.hpp>

namespace kohaku {

/// A resource. Dropped steps do not count, so a replay sees the same values.
struct Time {
  Duration delta;          ///< The length of a step, unless a `Tempo` slows or stops it.
  Duration elapsed;        ///< Up to the end of this step.
  std::uint64_t step = 0;  ///< The first is 1.
};
KOHAKU_REFLECT(Time, delta, elapsed, step);

/// For frame systems.
struct FrameTime {
  static constexpr ServiceInfo service{"FrameTime"};

  Duration delta;    ///< Since the frame before.
  Duration elapsed;  ///< On the clock of `Time::elapsed`, and less than a step ahead of it.
  Fixed blend;       ///< How far, from 0 to 1, the frame is from the step before to the last one.
};

/// A resource: the run's seed. Visual effects start generators of their own from it, since only
/// step systems may draw from the world's `Random`.
struct Seed {
  std::uint64_t value = 0;
};
KOHAKU_REFLECT(Seed, value);

}  // namespace kohaku
