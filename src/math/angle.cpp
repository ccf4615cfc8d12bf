#include <array>
#include <cstddef>
#include <kohaku/math/angle.hpp>
#include <numbers>

namespace kohaku {
namespace {

constexpr std::uint32_t quarter_turn = 0x4000;
constexpr std::size_t segments = 256;
// The tables keep spare bits, so that rounding happens once, after interpolation.
constexpr unsigned spare_bits = 6;

// One entry past the end, which is read with a weight of zero.
using Table = std::array<std::uint32_t, segments + 2>;

consteval double series_sine(double x) {
  double sum = 0;
  double term = x;
  for (int n = 1; n < 30; n += 2) {
    sum += term;
    term *= -x * x / ((n + 1) * (n + 2));
  }
  return sum;
}

/// Euler's series, which converges quickly all the way to x = 1.
consteval double series_arctangent(double x) {
  double sum = 0;
  double term = x / (1 + x * x);
  for (int n = 1; n < 48; ++n) {
    sum += term;
    term *= 2 * n * x * x / ((2 * n + 1) * (1 + x * x));
  }
  return sum;
}

consteval std::uint32_t entry(double value) {
  return static_cast<std::uint32_t>(
      detail::nearest_integer(static_cast<long double>(value * (65536 << spare_bits))));
}

struct Tables {
  Table sine;        ///< Over a quarter turn.
  Table arctangent;  ///< In turns, over slopes from 0 to 1.
};

consteval Tables make_tables() {
  Tables made{};
  for (std::size_t i = 0; i <= segments; ++i) {
    const double x = static_cast<double>(i) / segments;
    made.sine[i] = entry(series_sine(x * std::numbers::pi / 2));
    made.arctangent[i] = entry(series_arctangent(x) / (2 * std::numbers::pi));
  }
  return made;
}

constexpr Tables tables = make_tables();

/// `position` runs from 0 to 65536 over the table.
std::int32_t look_up(const Table& table, std::uint32_t position) {
  const std::uint32_t index = position >> 8U;
  const std::uint32_t share = position & 0xFFU;
  const std::uint32_t sum = table[index] * (256 - share) + table[index + 1] * share;
  return static_cast<std::int32_t>((sum + (128U << spare_bits)) >> (8 + spare_bits));
}

std::uint32_t magnitude(Fixed value) {
  const auto bits = static_cast<std::uint32_t>(value.raw());
  return value < 0 ? 0 - bits : bits;
}

}  // namespace

Fixed sin(Angle angle) {
  const std::uint32_t half = angle.raw() % (2 * quarter_turn);
  const std::uint32_t mirrored = half > quarter_turn ? 2 * quarter_turn - half : half;
  const std::int32_t value = look_up(tables.sine, mirrored * 4);
  return Fixed::from_raw(angle.signed_raw() < 0 ? -value : value);
}

Fixed cos(Angle angle) { return sin(angle + 90_deg); }

Angle atan2(Fixed y, Fixed x) {
  const std::uint64_t across = magnitude(x);
  const std::uint64_t along = magnitude(y);
  if (across == 0 && along == 0) return {};
  const bool steep = along > across;
  const std::uint64_t slope = steep ? (across << 16U) / along : (along << 16U) / across;
  Angle angle = Angle::from_raw(look_up(tables.arctangent, static_cast<std::uint32_t>(slope)));
  if (steep) angle = 90_deg - angle;
  if (x < 0) angle = 180_deg - angle;
  return y < 0 ? -angle : angle;
}

}  // namespace kohaku
