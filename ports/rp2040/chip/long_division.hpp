// Division of 64 bits, from divisions of 32, which the chip does in eight cycles.
#pragma once

#include <bit>
#include <cstdint>

namespace kohaku::rp2040 {

/// Knuth's algorithm D with digits of 16 bits. `high` must be less than the divisor, so that the
/// quotient fits.
[[gnu::always_inline]] constexpr std::uint32_t divide_two_words(std::uint32_t high,
                                                                std::uint32_t low,
                                                                std::uint32_t divisor) {
  const int shift = std::countl_zero(divisor);
  divisor <<= shift;
  std::uint32_t rest = shift == 0 ? high : high << shift | low >> (32 - shift);
  low <<= shift;
  std::uint32_t quotient = 0;
  for (int round = 0; round < 2; ++round, low <<= 16U) {
    const std::uint32_t next = low >> 16U;
    // The guess from the leading digit is too large by two at most.
    std::uint32_t digit = rest / (divisor >> 16U);
    for (std::uint32_t left = rest % (divisor >> 16U);
         left <= 0xFFFF && (digit > 0xFFFF || digit * (divisor & 0xFFFFU) > (left << 16U | next));
         left += divisor >> 16U) {
      --digit;
    }
    rest = (rest << 16U | next) - digit * divisor;
    quotient = quotient << 16U | digit;
  }
  return quotient;
}

/// The divisor is not 0.
[[gnu::always_inline]] constexpr std::uint64_t long_quotient(std::uint64_t dividend,
                                                             std::uint64_t divisor) {
  const auto high = static_cast<std::uint32_t>(dividend >> 32U);
  const auto low = static_cast<std::uint32_t>(dividend);
  if (divisor >> 32U == 0) {
    const auto word = static_cast<std::uint32_t>(divisor);
    if (high == 0) return low / word;
    return std::uint64_t{high / word} << 32U | divide_two_words(high % word, low, word);
  }
  // The divisor's leading 32 bits give a guess that is right, or too large by one.
  const int shift = std::countl_zero(divisor);
  const auto leading = static_cast<std::uint32_t>(divisor << shift >> 32U);
  const std::uint32_t guess =
      divide_two_words(high >> 1U, high << 31U | low >> 1U, leading) >> (31 - shift);
  const std::uint64_t least = guess == 0 ? 0 : guess - 1;
  return dividend - least * divisor >= divisor ? least + 1 : least;
}

}  // namespace kohaku::rp2040
