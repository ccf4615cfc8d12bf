// Light that has come through moving water.
#include "sunlight.hpp"

#include <array>
#include <complex>

#include "../layout.hpp"

namespace koi::art {

// Follows a grid of rays, each bent by the slope of the surface where it enters.
Grid<double> caustics(int pixels, double wavelength, std::uint32_t seed) {
  using Place = std::complex<double>;
  constexpr int margin = 40;

  const double bending = wavelength * wavelength / 15.5;
  constexpr int split = 4;
  const auto waves = [&](double x, double y) {
    return noise(x * 0.8 + y * 0.6, y * 0.8 - x * 0.6, seed) +
           0.8 * noise(x * 0.9 + 0.3, y * 1.15, seed + 1);
  };
  const Grid<double> surface =
      Grid<double>({pixels + 2 * margin, pixels + 2 * margin}, wavelength, waves).blurred(2);
  const auto landing = [&](int x, int y) {
    const Place slope(surface.at(x + 1, y) - surface.at(x - 1, y),
                      surface.at(x, y + 1) - surface.at(x, y - 1));
    return (Place(x - margin, y - margin) + bending * slope) * 2.0;
  };
  Grid<double> light({2 * pixels, 2 * pixels});
  surface.each([&](int x, int y) {
    const std::array corners{landing(x, y), landing(x + 1, y), landing(x, y + 1),
                             landing(x + 1, y + 1)};
    for (int down = 0; down < split; ++down) {
      const Place left = mix(corners[0], corners[2], down / double{split});
      const Place right = mix(corners[1], corners[3], down / double{split});
      for (int across = 0; across < split; ++across) {
        const Place hit = mix(left, right, across / double{split});
        if (std::min(hit.real(), hit.imag()) < 0 || std::max(hit.real(), hit.imag()) >= 2 * pixels)
          continue;
        light.at(static_cast<int>(hit.real()), static_cast<int>(hit.imag())) +=
            4.0 / (split * split);
      }
    }
  });
  return light.blurred(2);
}

void add_sunlight(PackWriter& pack) {
  constexpr int side = shimmer_side * painted_side / pond_side;
  const Grid<double> gathered = caustics(side, 27, 41).shrunk(2);
  const Painting shimmer({side, side}, 1, [&](double x, double y) {
    const double out = hypot(x * 2 / side - 1, y * 2 / side - 1);
    const double light = gathered.at(static_cast<int>(x), static_cast<int>(y));
    return hex(0x5CD89C) *
           (0.3 * ramp(0.6, 3.2, light) * ramp(1.14, 0.34, out) * ramp(1.03, 0.95, out));
  });
  add_painting(pack, "shimmer", shimmer, shimmer_colors);
}

}  // namespace koi::art
