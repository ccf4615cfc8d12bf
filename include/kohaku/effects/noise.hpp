// Smooth random values, the same on every target: for wind, flicker, wandering and textures.
//
//   const Fixed gust = noise({time.elapsed.seconds(), 0.5}, seed);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/math/vec2.hpp>

namespace kohaku {

/// Gradient noise within -1 to 1, with features about one unit wide. It is 0 at whole coordinates.
[[nodiscard]] Fixed noise(Vec2 place, std::uint32_t seed = 0);

/// The mean of 1 to 8 `octaves`, each twice as fine and half as strong as the one before.
[[nodiscard]] Fixed fractal_noise(Vec2 place, int octaves, std::uint32_t seed = 0);

}  // namespace kohaku
