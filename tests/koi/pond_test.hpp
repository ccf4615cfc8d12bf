// What the pond's tests share.
#pragma once

#include <kohaku/testing.hpp>

#include "koi/rules.hpp"
#include "support/support.hpp"

namespace koi {

struct Pond : TestGame {
  explicit Pond(TestOptions options = {}) : TestGame(this_game(), std::move(options)) {}

  /// Lets time pass with a tap every two seconds.
  void feed_for(Duration time) {
    for (; time > Duration(); time -= 2_s) {
      tap_somewhere();
      run(2_s);
    }
  }
  void tap_somewhere() { tap(finger.inside(pond.grown(-1))); }

  [[nodiscard]] int fish_in_view() {
    int seen = 0;
    world().each<const Transform, With<Koi>>([&](const Transform& at) {
      const Vec2 tail = at.position * 2 - mouth_of(at);
      seen += pond.contains(mouth_of(at)) || pond.contains(at.position) || pond.contains(tail);
    });
    return seen;
  }

  Random finger = Random::seeded(99);
};

}  // namespace koi
