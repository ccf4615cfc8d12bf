// Lights the bed from the upper left, and looks at it through the water.
#include "bed.hpp"

#include <array>

namespace koi::art {
namespace {

constexpr int picture_side = 480;
constexpr Size size{Bed::side, Bed::side};
constexpr double sun_x = -0.42;
constexpr double sun_y = -0.56;
constexpr double sun_z = 0.71;

/// Where a gently rippled surface gathers the sunlight; 1 on average.
Grid<double> caustics() {
  constexpr int margin = 40;
  constexpr int rays = picture_side + 2 * margin;
  constexpr double wavelength = 44;
  constexpr double bending = 250;
  const Grid<double> surface({rays, rays}, wavelength, [](double x, double y) {
    return noise(x * 0.8 + y * 0.6, y * 0.8 - x * 0.6, 11) + 0.8 * noise(x * 0.9 + 0.3, y * 1.15, 12);
  });
  const Grid<double> smooth = surface.blurred(2);
  const auto landing = [&](int x, int y) {
    return Paint{x - margin + bending * (smooth.at(x + 1, y) - smooth.at(x - 1, y)) / 2,
                 y - margin + bending * (smooth.at(x, y + 1) - smooth.at(x, y - 1)) / 2};
  };
  constexpr int split = 4;
  Grid<double> light(size);
  smooth.each([&](int x, int y) {
    const std::array corners{landing(x, y), landing(x + 1, y), landing(x, y + 1), landing(x + 1, y + 1)};
    for (int down = 0; down < split; ++down) {
      for (int across = 0; across < split; ++across) {
        const double share = across / double{split};
        const Paint hit = mix(mix(corners[0], corners[1], share), mix(corners[2], corners[3], share), down / double{split}) * 2;
        if (std::min(hit.r, hit.g) < 0 || std::max(hit.r, hit.g) >= Bed::side) continue;
        light.at(static_cast<int>(hit.r), static_cast<int>(hit.g)) += 4.0 / (split * split);
      }
    }
  });
  return light.blurred(2);
}

/// 1 where nothing stands between a place and the sun.
Grid<double> sunlight(const Bed& bed) {
  Grid<double> open(size);
  open.each([&](int x, int y) {
    double hidden = 0;
    for (int way = 2; way < 70; way += 1 + way / 4) {
      const double ray = bed.height.at(x, y) + way * sun_z * 0.8 / Bed::per_unit;
      const double there = bed.height.at(x + static_cast<int>(way * sun_x), y + static_cast<int>(way * sun_y));
      hidden = std::max(hidden, (there - ray) / (0.6 + way * 0.08));
    }
    open.at(x, y) = 1 - std::min(hidden, 1.0);
  });
  return open.blurred(2);
}

double facing_sun(const Bed& bed, int x, int y) {
  const double dx = (bed.height.at(x + 1, y) - bed.height.at(x - 1, y)) * Bed::per_unit / 2;
  const double dy = (bed.height.at(x, y + 1) - bed.height.at(x, y - 1)) * Bed::per_unit / 2;
  return std::max(sun_z - dx * sun_x - dy * sun_y, 0.0) / std::sqrt(1 + dx * dx + dy * dy);
}

/// Water takes the red out first, and adds a glow of its own.
Paint through_water(Paint color, double depth, double daylight) {
  const Paint kept{std::exp(-depth / 27), std::exp(-depth / 50), std::exp(-depth / 44), 1};
  const Paint glow = mix(hex(0x04262A), hex(0x12594A), daylight);
  return color * kept + glow.lit(1 - std::exp(-depth / 34)) * Paint{1, 1, 1, 0};
}

}  // namespace

void add_pond(PackWriter& pack) {
  const Bed bed = build_bed();
  const Grid<double> gathered = caustics();
  const Grid<double> open = sunlight(bed);
  const Grid<double> near = bed.height.blurred(5);
  const Grid<double> far = bed.height.blurred(22);

  Painting lit(size);
  lit.each([&](int x, int y) {
    const double u = x / double{Bed::side};
    const double v = y / double{Bed::side};
    const double height = bed.height.at(x, y);
    const double depth = std::max(-height, 0.0);
    const double daylight = std::clamp(bump(hypot(u - 0.38, v - 0.34), 0.55) + 0.3 * noise(u * 3, v * 3, 21), 0.0, 1.0);
    const double sky = std::clamp(1 + 0.2 * std::min(height - near.at(x, y), 0.5) + 0.06 * std::min(height - far.at(x, y), 1.0), 0.1, 1.2);
    const double dapple = mix(1.0, 0.35 + 0.62 * std::min(gathered.at(x, y), 4.5), ramp(0, 25, depth) * (0.25 + 0.75 * daylight));
    const double sun = facing_sun(bed, x, y) * open.at(x, y) * dapple * (0.6 + 0.5 * daylight);
    const Paint light = (hex(0x5A7078).lit(sky) + hex(0xFFF0CC).lit(sun)) * Paint{1, 1, 1, 0.5};
    const double vignette = 1 - 0.35 * ramp(0.4, 0.8, hypot(u - 0.48, v - 0.47));
    lit.at(x, y) = through_water(bed.color.at(x, y) * light, depth, daylight).lit(vignette * (0.8 + 0.2 * sky));
  });

  // The deeper a thing lies, the softer it looks.
  const Painting soft = lit.blurred(2);
  lit.each([&](int x, int y) {
    lit.at(x, y) = mix(lit.at(x, y), soft.at(x, y), ramp(-20, -55, bed.height.at(x, y)));
  });
  add_painting(pack, "pond", lit.shrunk(Bed::side / picture_side), 256);
}

}  // namespace koi::art
