// Lights the bed from the upper left, and looks at it through the water.
#include "bed.hpp"
#include "sunlight.hpp"

namespace koi::art {
namespace {

constexpr Size size{Bed::side, Bed::side};
constexpr double sun_x = -0.42;
constexpr double sun_y = -0.56;
constexpr double sun_z = 0.71;

/// 1 where nothing stands between a place and the sun.
Grid<double> sunlight(const Bed& bed) {
  Grid<double> open(size);
  open.each([&](int x, int y) {
    double hidden = 0;
    for (int way = 2; way < 70; way += 1 + way / 4) {
      const double ray = bed.height.at(x, y) + way * sun_z * 0.8 / Bed::per_unit;
      const double there =
          bed.height.at(x + static_cast<int>(way * sun_x), y + static_cast<int>(way * sun_y));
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
  const Paint kept{std::exp(-depth / 31), std::exp(-depth / 46), std::exp(-depth / 43), 1};
  const Paint glow = mix(hex(0x031C24), hex(0x0E4A42), daylight);
  return color * kept + glow.lit(1 - std::exp(-depth / 34)) * Paint{1, 1, 1, 0};
}

}  // namespace

void add_pond(PackWriter& pack) {
  const Bed bed = build_bed();
  const Grid<double> gathered = caustics(painted_side, 44, 11);
  const Grid<double> open = sunlight(bed);
  const Grid<double> near = bed.height.blurred(5);
  const Grid<double> far = bed.height.blurred(22);

  Painting lit(size);
  lit.each([&](int x, int y) {
    const double u = x / double{Bed::side};
    const double v = y / double{Bed::side};
    const double height = bed.height.at(x, y);
    // Even the highest rock stays under water, since the fish swim over it.
    const double depth = std::max(-height, 10 - height / 3);
    const double daylight =
        std::clamp(bump(hypot(u - 0.38, v - 0.34), 0.55) + 0.3 * noise(u * 3, v * 3, 21), 0.0, 1.0);
    const double sky = std::clamp(1 + 0.2 * std::min(height - near.at(x, y), 0.5) +
                                      0.06 * std::min(height - far.at(x, y), 1.0),
                                  0.1, 1.2);
    const double dapple = mix(1.0, 0.3 + 2.6 * std::tanh(gathered.at(x, y) / 3.6),
                              ramp(0, 25, depth) * (0.25 + 0.75 * daylight));
    const double sun = facing_sun(bed, x, y) * open.at(x, y) * dapple * (0.72 + 0.36 * daylight);
    const Paint light = (hex(0x5A7078).lit(sky) + hex(0xFFF0CC).lit(sun)) * Paint{1, 1, 1, 0.5};
    const double vignette = 1 - 0.35 * ramp(0.4, 0.8, hypot(u - 0.48, v - 0.47));
    lit.at(x, y) = through_water(bed.color.at(x, y) * light, depth, daylight)
                       .lit(vignette * (0.8 + 0.2 * sky));
  });

  // The deeper a thing lies, the softer it looks.
  const Painting soft = lit.blurred(2);
  lit.each([&](int x, int y) {
    lit.at(x, y) = mix(lit.at(x, y), soft.at(x, y), ramp(-20, -55, bed.height.at(x, y)));
  });
  add_painting(pack, "pond", lit.shrunk(Bed::side / painted_side), 256);
}

}  // namespace koi::art
