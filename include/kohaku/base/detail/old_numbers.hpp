// Arithmetic and formatting as earlier rules had them, for old recordings. Where a mend is one more
// step, such as holding a sum within range, the old behaviour is to skip it, and has no body here.
#pragma once

#include <cstdint>
#include <kohaku/base/detail/old_rules.hpp>
#include <type_traits>

namespace kohaku::detail {

/// `rule.applies()`, for constexpr functions. A constant has one value, which is the mended one.
constexpr bool follows(OldRule rule) { return !std::is_constant_evaluated() && rule.applies(); }

namespace old_numbers {

/// For `whole_factors_wrap`: what was left of an integer once it had been made a Fixed.
constexpr std::int64_t factor(std::int64_t whole) { return static_cast<std::int16_t>(whole); }

/// For `decimal_ranges_are_whole`: the raw Fixed that a drawn integer became.
constexpr std::int32_t drawn(int whole) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(whole) << 16U);
}

}  // namespace old_numbers
}  // namespace kohaku::detail
