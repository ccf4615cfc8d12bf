#include "long_math.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <kohaku/math/fixed.hpp>

namespace kohaku::detail {
namespace {

constexpr std::uint64_t low_half = UINT32_MAX;

std::uint64_t magnitude(std::int64_t value) { return static_cast<std::uint64_t>(std::abs(value)); }

/// One step of long division in base 2^32, as in Knuth's algorithm D. The divisor's top bit is set.
std::uint64_t next_digit(std::uint64_t& rest, std::uint64_t brought_down, std::uint64_t divisor) {
  const std::uint64_t top = divisor >> 32U;
  std::uint64_t digit = rest / top;
  for (std::uint64_t over = rest - digit * top; over <= low_half; over += top, --digit) {
    if (digit <= low_half && digit * (divisor & low_half) <= (over << 32U | brought_down)) break;
  }
  rest = (rest << 32U | brought_down) - digit * divisor;
  return digit;
}

}  // namespace

std::int64_t multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  if (std::int64_t product = 0; !__builtin_mul_overflow(a, b, &product)) return product / divisor;
  const std::uint64_t x = magnitude(a);
  const std::uint64_t y = magnitude(b);
  const std::uint64_t first =
      (x >> 32U) * (y & low_half) + ((x & low_half) * (y & low_half) >> 32U);
  const std::uint64_t second = (x & low_half) * (y >> 32U) + (first & low_half);
  const std::uint64_t high = (x >> 32U) * (y >> 32U) + (first >> 32U) + (second >> 32U);

  const int shift = std::countl_zero(magnitude(divisor));
  const std::uint64_t low = x * y << shift;
  std::uint64_t rest = high << shift | x * y >> (64 - shift);
  const std::uint64_t upper = next_digit(rest, low >> 32U, magnitude(divisor) << shift);
  const std::uint64_t lower = next_digit(rest, low & low_half, magnitude(divisor) << shift);
  const auto quotient = static_cast<std::int64_t>(upper << 32U | lower);
  return (a < 0) != (b < 0) ? -quotient : quotient;
}

std::int64_t root_of_product(std::int64_t a, std::int64_t b) {
  if (std::int64_t product = 0; !__builtin_mul_overflow(a, b, &product)) {
    return integer_sqrt(magnitude(product));
  }
  // The root of the leading bits is so near that one step of Newton's method is at most 1 too high.
  constexpr int dropped = 9;
  const std::int64_t guess =
      std::int64_t{integer_sqrt(magnitude(multiply_divide(a, b, 1 << 2 * dropped)))} << dropped;
  const std::int64_t root = (guess + multiply_divide(a, b, guess)) / 2;
  return multiply_divide(a, b, root) < root ? root - 1 : root;
}

FineDirection FineDirection::of(std::int64_t x, std::int64_t y) {
  const int shift = std::countl_zero(std::max(magnitude(x), magnitude(y))) - 4;
  x <<= shift;
  y <<= shift;
  // A step of Newton's method doubles the 30 bits of the first root.
  const auto leading_square = [](std::int64_t value) { return (value >> 30) * (value >> 30); };
  const std::int64_t guess =
      std::int64_t{integer_sqrt(magnitude(leading_square(x) + leading_square(y)))} << 30;
  const std::int64_t length =
      (guess + multiply_divide(x, x, guess) + multiply_divide(y, y, guess)) / 2;
  return {multiply_divide(x, one, length), multiply_divide(y, one, length)};
}

}  // namespace kohaku::detail
