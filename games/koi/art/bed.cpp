// A silted bowl, strewn with pebbles, ringed with mossy rocks and tufts of eelgrass.
#include "bed.hpp"

#include <array>

namespace koi::art {
namespace {

constexpr double middle = pond_side / 2.0;
constexpr double deepest = 62;
constexpr std::array stone_colors{hex(0x8D8B7E), hex(0x6F7778), hex(0xA39478), hex(0x5B6062),
                                  hex(0xB5AE98), hex(0x86705A), hex(0x7C8272)};

/// 0 in the middle and about 1 at the edge of a rounded square.
double outwardness(double x, double y) {
  const double u = (x - middle) / middle;
  const double v = (y - middle) / middle;
  return std::cbrt(std::abs(u * u * u) + std::abs(v * v * v));
}

int cell_of(double units) { return static_cast<int>(units * Bed::per_unit); }

/// Calls `visit(column, row, dx, dy)` for the cells within `reach` of a place, along each axis.
template <class Visit>
void each_around(double x, double y, double reach, const Visit& visit) {
  for (int row = std::max(cell_of(y - reach), 0); row < std::min(cell_of(y + reach) + 1, Bed::side);
       ++row) {
    for (int column = std::max(cell_of(x - reach), 0);
         column < std::min(cell_of(x + reach) + 1, Bed::side); ++column) {
      visit(column, row, column / Bed::per_unit - x, row / Bed::per_unit - y);
    }
  }
}

struct Stone {
  double x;
  double y;
  double radius;
  double moss;  ///< From 0 for none to about 1.
};

/// A dome with a few flat faces cut from it, and their edges worn round.
void lay(Bed& bed, const Stone& stone, Dice& dice) {
  const double turn = dice(0, pi);
  const double stretch = dice(1, 1.25);
  const std::uint32_t seed = dice.seed();
  const Paint color = stone_colors[seed % stone_colors.size()];
  const double base = bed.ground.at(cell_of(stone.x), cell_of(stone.y));
  std::array<std::array<double, 3>, 7> faces{};
  for (double angle = 0; auto& face : faces) {
    angle += dice(0.6, 1.2);
    face = {std::cos(angle), std::sin(angle), dice(0.85, 1.2)};
  }
  const double cosine = std::cos(turn) / stone.radius;
  const double sine = std::sin(turn) / stone.radius;
  each_around(stone.x, stone.y, stone.radius * 1.5, [&](int column, int row, double dx, double dy) {
    const double u = (dx * cosine + dy * sine) / stretch;
    const double v = (dy * cosine - dx * sine) * stretch;
    if (u * u + v * v > 1.7) return;
    double sum = 0;
    for (const auto& [across, down, steepness] : faces) {
      const double out = std::max((u * across + v * down) * steepness, 0.0);
      const double fourth = out * out * out * out;
      sum += fourth * fourth;
    }
    const double out = std::pow(sum, 0.125);
    if (out >= 1) return;
    const double grain = noise(dx / 9, dy / 9, seed, 4);
    double height = base + stone.radius * (0.62 * std::sqrt(1 - out * out) + 0.05 * grain);
    if (height < bed.height.at(column, row)) return;
    Paint paint = color.lit(1 + 0.45 * grain);
    if (stone.moss > 0) {
      const double tuft = noise(dx / 1.7, dy / 1.7, seed + 9, 2);
      const double patch = noise(dx / 17, dy / 17, seed + 5, 3) + 0.18 * tuft;
      const double moss =
          ramp(-0.04, 0.2,
               patch + 0.42 * stone.moss - 0.2 - 0.3 * out * out - 0.12 * (dx + dy) / stone.radius);
      paint = mix(paint, mix(hex(0x3E5C28), hex(0x8AA246), 0.3 + patch + 0.6 * tuft), moss);
      height += moss * (0.7 + 0.5 * tuft);
    }
    bed.height.at(column, row) = height;
    bed.color.at(column, row) = paint;
  });
}

void lay_pebbles(Bed& bed, Dice& dice) {
  for (int i = 0; i < 5200; ++i) {
    const Stone pebble{dice(0, pond_side), dice(0, pond_side), 2.2 + 6.5 * std::pow(dice(), 3), 0};
    const double drift =
        outwardness(pebble.x, pebble.y) + 0.7 * noise(pebble.x / 70, pebble.y / 70, 4);
    if (dice() < 0.03 + ramp(0.55, 1, drift)) lay(bed, pebble, dice);
  }
}

void lay_rocks(Bed& bed, Dice& dice) {
  constexpr std::array<Stone, 30> rocks{{
      {8, 10, 46, 1},      {66, -4, 28, 0.7},   {-4, 72, 27, 0.8},   {52, 42, 14, 0.4},
      {108, 2, 16, 0.3},   {20, 106, 11, 0.2},  {168, -12, 24, 0.6}, {204, 4, 11, 0.1},
      {268, -10, 22, 0.5}, {322, -2, 27, 0.9},  {382, 14, 38, 1},    {390, 72, 22, 0.5},
      {346, 44, 12, 0.2},  {394, 150, 23, 0.7}, {378, 182, 11, 0.2}, {396, 254, 22, 0.6},
      {386, 314, 28, 0.8}, {372, 378, 48, 1},   {308, 388, 27, 0.7}, {326, 346, 13, 0.3},
      {266, 384, 14, 0.3}, {196, 396, 23, 0.6}, {160, 384, 11, 0.1}, {78, 392, 26, 0.8},
      {12, 378, 38, 0.9},  {-4, 322, 22, 0.5},  {52, 356, 11, 0.2},  {-10, 236, 24, 0.7},
      {8, 202, 12, 0.3},   {-8, 152, 18, 0.5},
  }};
  for (const Stone& rock : rocks) lay(bed, rock, dice);
}

/// Blades that fan out towards the middle and lean with the current.
void plant_tuft(Bed& bed, double x, double y, Dice& dice) {
  const double inwards = std::atan2(middle - y, middle - x);
  const double base = bed.ground.at(cell_of(x), cell_of(y));
  for (int blade = 0; blade < 17; ++blade) {
    const double length = dice(22, 54);
    const double curl = dice(0.1, 1.2) / length;
    const Paint green = mix(hex(0x4A7438), hex(0x98AE54), dice());
    double angle = inwards + dice(-1.5, 0.9);
    double at_x = x + dice(-4, 4);
    double at_y = y + dice(-4, 4);
    constexpr double stride = 0.3;
    for (int i = 0; i * stride < length; ++i) {
      const double along = i * stride / length;
      const double width = 1.45 * std::sqrt(1 - along * along * along);
      angle += (curl + 0.045 * std::sin(i * stride / 5 + blade)) * stride;
      at_x += std::cos(angle) * stride;
      at_y += std::sin(angle) * stride;
      each_around(at_x, at_y, width, [&](int column, int row, double dx, double dy) {
        const double height = base + 3 + length * 0.25 * std::sqrt(along) - 0.4 * hypot(dx, dy);
        if (hypot(dx, dy) > width || height < bed.height.at(column, row)) return;
        bed.height.at(column, row) = height;
        bed.color.at(column, row) = green.lit(0.6 + 0.55 * along);
      });
    }
  }
}

}  // namespace

Bed build_bed() {
  Bed bed;
  bed.ground.each([&](int column, int row) {
    const double x = column / Bed::per_unit;
    const double y = row / Bed::per_unit;
    const double shore = ramp(0.3, 1.3, outwardness(x, y) + 0.16 * noise(x / 95, y / 95, 1));
    const double silt = noise(x / 26, y / 26, 2, 3);
    bed.ground.at(column, row) = -deepest + (deepest - 20) * shore;
    bed.height.at(column, row) = bed.ground.at(column, row) + 1.6 * silt;
    bed.color.at(column, row) = mix(hex(0x5C6848), hex(0x8A8662), 0.5 + silt);
  });
  Dice dice(7);
  lay_pebbles(bed, dice);
  lay_rocks(bed, dice);
  for (const auto& [x, y] : {std::array{36.0, 70.0},
                             {236.0, 6.0},
                             {378.0, 212.0},
                             {352.0, 322.0},
                             {140.0, 380.0},
                             {6.0, 226.0}}) {
    plant_tuft(bed, x, y, dice);
  }
  return bed;
}

}  // namespace koi::art
