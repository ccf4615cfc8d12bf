#include <kohaku/math/random.hpp>

namespace kohaku::detail {
namespace {

constexpr std::int64_t one = Fixed::raw_one;

Fixed wrapped(std::int64_t raw) { return Fixed::from_raw(static_cast<std::int32_t>(raw)); }

/// In 65536ths. It checks no range, since only one of a RandomDecimal's two values will be used.
std::int64_t apply(char operation, std::int64_t a, std::int64_t b) {
  const auto times = [](std::int64_t x, std::int64_t y) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(x) * static_cast<std::uint64_t>(y));
  };
  switch (operation) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return round_off_16(times(a, b));
    case '/': return b == 0 ? 0 : divide(times(a, one), b);
    default: return b == 0 ? 0 : a % b;
  }
}

}  // namespace

void a_decimal_varies() {}

RandomDecimal RandomDecimal::between(Random& random, std::int64_t low, std::int64_t high) {
  Random for_whole = random;
  const int whole = for_whole.between(static_cast<int>(low / one), static_cast<int>(high / one));
  // Ends that no Fixed holds can only have been meant for an int.
  if (!fits(low) || !fits(high) || old_rules::decimal_ranges_are_whole.applies()) {
    random = for_whole;
    return {from_raw(old_numbers::drawn(whole)), whole * one};
  }
  return {random.between(wrapped(low), wrapped(high)), whole * one};
}

RandomDecimal::Operand RandomDecimal::operand(RandomDecimal drawn) {
  // Where the two agree, the int has the bits that the Fixed may have lost.
  return {wrapped(drawn.whole_) == Fixed(drawn) ? drawn.whole_ : drawn.raw(), drawn.whole_};
}

RandomDecimal RandomDecimal::combine(char operation, const Operand& a, const Operand& b) {
  std::int64_t whole = apply(operation, a.whole, b.whole);
  if (operation == '/' && !a.is_decimal && !b.is_decimal) whole -= whole % one;
  const bool as_int = old_rules::decimal_ranges_are_whole.applies();
  return {wrapped(as_int ? whole : apply(operation, a.exact, b.exact)), whole};
}

Duration RandomDecimal::scale(Duration time, RandomDecimal times) {
  const std::int64_t raw = operand(times).exact;
  return time * (raw / one) + time * (raw % one) / one;
}

Duration RandomDecimal::split(Duration time, RandomDecimal parts) {
  const std::int64_t raw = operand(parts).exact;
  return raw % one == 0 ? time / (raw / one) : time * one / raw;
}

}  // namespace kohaku::detail
