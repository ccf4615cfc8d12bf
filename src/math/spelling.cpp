// A file of its own, so that only a game that prints fractions links it.
#include <kohaku/base/text.hpp>
#include <kohaku/math/vec2.hpp>

namespace kohaku::detail {
namespace {

/// `count / unit`, with the fewest decimals that tell it from its neighbours `step` counts away.
Spelling decimal(std::int64_t count, std::uint64_t unit, std::uint64_t step = 1) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t magnitude = count < 0 ? 0 - bits : bits;
  std::uint64_t rest = magnitude % unit;
  std::uint64_t decimals = 0;
  std::uint64_t scale = 1;
  for (; 2 * rest >= step && 2 * (unit - rest) >= step; step *= 10, scale *= 10) {
    decimals = decimals * 10 + rest * 10 / unit;
    rest = rest * 10 % unit;
  }
  if (2 * rest >= unit) ++decimals;

  Spelling text;
  text.append(count < 0 ? "-" : "", magnitude / unit + decimals / scale, scale > 1 ? "." : "");
  while ((scale /= 10) != 0) text.append(decimals / scale % 10);
  return text;
}

}  // namespace

Spelling spell(const Fixed& value) { return decimal(value.raw(), Fixed::raw_one); }

Spelling spell(const Wide& value) { return decimal(value.raw(), Wide(1).raw()); }

Spelling spell(const Angle& value) { return decimal(value.degrees().raw(), Fixed::raw_one, 360); }

Spelling spell(const Duration& value) { return decimal(value.ticks(), Duration::ticks_per_second); }

Spelling spell(const Vec2& value) {
  Spelling text;
  text.append("(", value.x, ", ", value.y, ")");
  return text;
}

}  // namespace kohaku::detail
