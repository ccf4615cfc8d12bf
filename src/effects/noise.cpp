#include <algorithm>
#include <array>
#include <kohaku/effects/noise.hpp>

#include "scramble.hpp"

namespace kohaku {
namespace {

/// Of length 1.41, so that the largest value is just under 1.
constexpr std::array<Vec2, 8> gradients{{{1.3, 0.54},
                                         {0.54, 1.3},
                                         {-0.54, 1.3},
                                         {-1.3, 0.54},
                                         {-1.3, -0.54},
                                         {-0.54, -1.3},
                                         {0.54, -1.3},
                                         {1.3, -0.54}}};

/// Level at both ends, in slope and in curvature.
Fixed ease(Fixed t) { return t * t * t * (t * (t * 6 - 15) + 10); }

/// Wraps round, where a product would overflow.
Fixed doubled(Fixed value) {
  return Fixed::from_raw(static_cast<std::int32_t>(static_cast<std::uint32_t>(value.raw()) << 1U));
}

}  // namespace

Fixed noise(Vec2 place, std::uint32_t seed) {
  const Vec2 within{place.x.fraction(), place.y.fraction()};
  const auto corner = [&](int right, int down) {
    // The lattice repeats with the range of a Fixed, so wrapping round leaves no seam.
    const std::uint32_t pick = detail::scramble((place.x.floor() + right) & 0xFFFF,
                                                (place.y.floor() + down) & 0xFFFF, seed);
    return dot(gradients[pick % gradients.size()], within - Vec2{right, down}).narrow();
  };
  const Fixed across = ease(within.x);
  return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across),
              ease(within.y));
}

Fixed fractal_noise(Vec2 place, int octaves, std::uint32_t seed) {
  Fixed sum;
  int weights = 0;
  for (int octave = std::clamp(octaves, 1, 8); octave > 0; --octave) {
    sum = sum * 2 + noise(place, seed++);
    weights = weights * 2 + 1;
    place = {doubled(place.x), doubled(place.y)};
  }
  return sum / weights;
}

}  // namespace kohaku
