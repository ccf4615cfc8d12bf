#pragma once

#include <kohaku/effects/particles.hpp>

#include "scenery.hpp"

namespace koi {

struct Ripples {
  static constexpr ServiceInfo service{"Ripples"};

  /// Starts `count` rings from one place, each smaller than the one before.
  void spread(Vec2 place, Duration when, Fixed radius, int count = 1);

  Particles<32> rings{{.tick = 1_s / 30}};
};

}  // namespace koi
