// Lily pads and their flowers, with the shadows that they cast into the water.
#include "../layout.hpp"
#include "paint.hpp"

namespace koi::art {
namespace {

constexpr int samples_per_pixel = 3;
constexpr double lily_samples_per_unit = samples_per_pixel * double{painted_side} / pond_side;
constexpr Paint shade = hex(0x010C10);

struct Pad {
  double x;
  double y;
  double radius;
  double notch;  ///< The way that it points, in radians.
  double age;    ///< From 0 for fresh green to 1 for yellowing.
};
struct Flower {
  double x;
  double y;
  double radius;
  Paint tips;
};

constexpr std::array<Pad, 8> pads{{{342, 92, 23, 2.5, 0.1},
                                   {306, 62, 26, 1.3, 0.35},
                                   {303, 107, 11, 4, 0.9},
                                   {44, 298, 23, -0.5, 0.3},
                                   {76, 328, 25, -1.2, 0},
                                   {88, 286, 10, 2.4, 0.8},
                                   {35, 147, 14, 0.6, 0.5},
                                   {50, 166, 7.5, 3.4, 1}}};
constexpr std::array<Flower, 2> flowers{
    {{334, 64, 18, hex(0xF0709E)}, {46, 326, 14, hex(0xFBE3E6)}}};

Paint paint_pad(const Pad& pad, double x, double y) {
  const double dx = (x - pad.x) / pad.radius;
  const double dy = (y - pad.y) / pad.radius;
  const double apart = hypot(dx, dy);
  if (apart > 1.1) return {};
  const auto seed = static_cast<std::uint32_t>(pad.x);
  const double angle = std::remainder(std::atan2(dy, dx) - pad.notch, 2 * pi);
  const double from_notch = std::abs(angle);
  const double out = apart / (1 + 0.018 * std::sin(angle * 7 + pad.x) +
                              0.025 * std::cos(angle * 2) - 0.1 * bump(from_notch - 0.12, 0.13));
  if (out > 1 || from_notch < 0.15 * ramp(0.03, 0.9, apart)) return {};

  Paint color = mix(mix(hex(0x276438), hex(0x72883A), pad.age), hex(0x689C48),
                    0.25 + 1.3 * noise(x / 11, y / 11, seed, 3));
  const double vein = std::remainder(angle + 0.08 * noise(x / 5, y / 5, seed + 1), 2 * pi / 13);
  const double fork = std::abs(vein) - 0.13 * ramp(0.5, 1, out);
  color = mix(color, hex(0xB9DC86),
              0.36 * bump(fork * apart * pad.radius, 0.4) * (1.1 - out) + 0.5 * bump(apart, 0.09));
  // The leaf is a shallow dish, quilted between its veins, with its rim turned up.
  const double sunward = -(dx * 0.6 + dy * 0.8);
  const double quilt = std::sin(vein * 13) * (dx * 0.8 - dy * 0.6);
  color = color.lit(0.95 - 0.2 * sunward + 0.12 * quilt + 0.65 * sunward * ramp(0.88, 0.98, out));
  color = mix(color, hex(0xC4E6CC), 0.24 * bump(hypot(dx - 0.3, dy - 0.38), 0.38));
  return mix(color, hex(0x8A5A30), (0.3 + 0.5 * pad.age) * ramp(0.93, 1, out));
}

/// Rings of pointed petals, each shading the ring beneath.
Paint add_flower(Paint under, const Flower& flower, double x, double y) {
  const double dx = (x - flower.x) / flower.radius;
  const double dy = (y - flower.y) / flower.radius;
  const double apart = hypot(dx, dy);
  if (apart > 1.5) return under;
  const double angle = std::atan2(dy, dx);
  Paint color = (shade * (0.5 * ramp(1.1, 0.55, hypot(dx - 0.14, dy - 0.2)))).over(under);
  for (int ring = 0; ring < 3; ++ring) {
    const double length = 1 - 0.21 * ring;
    const double off = std::remainder(angle + ring * 0.37, 2 * pi / (10 - ring));
    const double along = apart * std::cos(off) / length;
    const double width = 0.235 * length * std::sin(pi * std::pow(std::min(along, 1.0), 1.15));
    const double across = std::abs(apart * std::sin(off));
    if (ring > 0)
      color = color.lit(1 - 0.3 * ramp(0.1, 0, across - width) * ramp(1.12, 0.9, along));
    if (along >= 1 || across >= width) continue;
    color = mix(hex(0xFFF6F0), flower.tips,
                ramp(0.3, 1.05, along) * (1 - 0.2 * ring) + 0.2 * across / width)
                .lit(0.93 + 0.035 * ring - 0.07 * (dx + dy));
  }
  const Paint stamens = mix(hex(0xE8921A), hex(0xFFDC4A), apart * 4 + 0.25 * std::sin(angle * 11));
  return apart < 0.22 + 0.025 * std::sin(angle * 11) ? stamens : color;
}

Painting paint_bed(const kohaku::Rect& bed) {
  const Size size{static_cast<int>(bed.width * lily_samples_per_unit),
                  static_cast<int>(bed.height * lily_samples_per_unit)};
  const Painting fine(size, lily_samples_per_unit, [&](double x, double y) {
    x += bed.x;
    y += bed.y;
    Paint color;
    for (const Pad& pad : pads) {
      const double cast = hypot(x - pad.x - 4, y - pad.y - 5.5) - pad.radius;
      const double edge = hypot(x - pad.x - 0.5, y - pad.y - 0.7) - pad.radius;
      color = color.over(shade * (0.42 * ramp(3, -5, cast)));
      color = paint_pad(pad, x, y).over((shade * (0.3 * ramp(1.5, -1, edge))).over(color));
    }
    for (const Flower& flower : flowers) color = add_flower(color, flower, x, y);
    return color;
  });
  return fine.shrunk(samples_per_pixel);
}

}  // namespace

void add_lilies(PackWriter& pack) {
  for (std::size_t i = 0; i < lily_beds.size(); ++i) {
    add_painting(pack, "lilies" + std::to_string(i), paint_bed(lily_beds[i]), lily_colors);
  }
}

}  // namespace koi::art
