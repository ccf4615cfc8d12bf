// Shakes the camera, also while a hit-stop holds the game's time.
//
//   app.add(shaking_camera);
//   void land(CameraShake& shake) { shake.start(3, 200_ms); }
//
// The camera is moved at the end of each step and put back at the start of the next, so step
// systems never see it shaken. Every pixel of the view changes meanwhile.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/scene/camera.hpp>

namespace kohaku {

/// A resource.
struct CameraShake {
  Fixed strength{};  ///< The farthest that the picture moves, in view units. It then dies away.
  Duration length{};
  Duration left{};

  Vec2 applied{};  ///< Kept by the engine, as is the next.
  std::uint8_t teleports_seen = 0;

  /// A weaker one does not replace what is left of a stronger.
  constexpr void start(Fixed its_strength, Duration its_length) {
    if (its_strength < present_strength()) return;
    strength = its_strength;
    left = length = its_length;
  }
  [[nodiscard]] constexpr Fixed present_strength() const {
    return left > Duration() ? strength * progress(left, length) : Fixed(0);
  }
};
KOHAKU_REFLECT(CameraShake, strength, length, left, applied, teleports_seen);

/// The bundle. A `Camera` is inserted when one is first needed.
void shaking_camera(App& app);

}  // namespace kohaku
