#include <bit>
#include <kohaku/base/hash.hpp>
#include <kohaku/math/random.hpp>

namespace kohaku {

Random Random::seeded(std::uint64_t seed, std::uint64_t stream) {
  constexpr std::uint64_t golden = 0x9E3779B97F4A7C15ULL;
  const std::uint64_t low = scramble(scramble(seed + golden) + stream);
  const std::uint64_t high = scramble(low + golden);  // Not 0 when `low` is, as the state needs.
  return {{static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(low >> 32U),
           static_cast<std::uint32_t>(high), static_cast<std::uint32_t>(high >> 32U)}};
}

std::uint32_t Random::next() {
  auto& [a, b, c, d] = state;
  const std::uint32_t result = std::rotl<std::uint32_t>(b * 5, 7) * 9;
  const std::uint32_t shifted = b << 9U;
  c ^= a;
  d ^= b;
  b ^= c;
  a ^= d;
  c ^= shifted;
  d = std::rotl(d, 11);
  return result;
}

std::uint32_t Random::below(std::uint32_t count) {
  if (count == 0) return 0;
  const std::uint32_t biased = (0 - count) % count;
  std::uint32_t drawn = next();
  while (drawn < biased) drawn = next();
  return drawn % count;
}

Fixed Random::fraction() { return Fixed::from_raw(static_cast<std::int32_t>(next() >> 16U)); }

int Random::between(int low, int high) {
  if (high <= low) return low;
  const auto first = static_cast<std::uint32_t>(low);
  const std::uint32_t count = static_cast<std::uint32_t>(high) - first + 1;
  return static_cast<int>(first + (count == 0 ? next() : below(count)));
}

Fixed Random::between(Fixed low, Fixed high) {
  return Fixed::from_raw(between(static_cast<int>(low.raw()), static_cast<int>(high.raw())));
}

Duration Random::between(Duration low, Duration high) {
  if (high <= low) return low;
  const std::uint64_t upper = next();
  const std::uint64_t drawn = upper << 32U | next();
  const std::uint64_t count = static_cast<std::uint64_t>((high - low).ticks()) + 1;
  return low + Duration::from_ticks(static_cast<std::int64_t>(drawn % count));
}

}  // namespace kohaku
