// Exact fractions: `Fixed` is Q16.16, from -32768 to just under 32768 in steps of 1/65536.
//
//   Fixed speed = 1.5;              // converted by the compiler; no floating point at run time
//   Wide area = square(speed);      // Q32.32, for squares and products that Fixed cannot hold
//
// A result out of range wraps round, the same on every target, and a debug build panics.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace kohaku {

namespace detail {

[[noreturn]] void panic_overflow(const char* operation);

constexpr void check_range([[maybe_unused]] bool in_range, [[maybe_unused]] const char* operation) {
// Arduino builds have no way to set NDEBUG.
#if !defined(NDEBUG) && !defined(ARDUINO)
  if (!in_range) panic_overflow(operation);
#endif
}

constexpr std::int32_t narrow(std::int64_t value, const char* operation) {
  check_range(value >= INT32_MIN && value <= INT32_MAX, operation);
  return static_cast<std::int32_t>(value);
}

constexpr std::int64_t add(std::int64_t a, std::int64_t b) {
  std::int64_t sum = 0;
  check_range(!__builtin_add_overflow(a, b, &sum), "a 64-bit sum");
  return sum;
}

constexpr std::int64_t subtract(std::int64_t a, std::int64_t b) {
  std::int64_t difference = 0;
  check_range(!__builtin_sub_overflow(a, b, &difference), "a 64-bit difference");
  return difference;
}

constexpr std::int64_t multiply(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  check_range(!__builtin_mul_overflow(a, b, &product), "a 64-bit product");
  return product;
}

/// Rounds towards zero. Dividing by zero gives 0.
constexpr std::int64_t divide(std::int64_t a, std::int64_t b) {
  check_range(b != 0, "a division by zero");
  if (b == -1) return subtract(0, a);
  return b == 0 ? 0 : a / b;
}

/// Drops 16 bits, rounding halves away from zero so that mirrored motion stays mirrored.
constexpr std::int64_t round_off_16(std::int64_t value) {
  return add(value, value < 0 ? 0x7FFF : 0x8000) >> 16;
}

consteval std::int64_t nearest_integer(long double value) {
  return static_cast<std::int64_t>(value < 0 ? value - 0.5L : value + 0.5L);
}

}  // namespace detail

class Fixed {
 public:
  static constexpr std::int32_t raw_one = 1 << 16;

  constexpr Fixed() = default;
  template <std::integral Integer>
  constexpr Fixed(Integer whole)
      : raw_(detail::narrow(
            std::int64_t{detail::narrow(static_cast<std::int64_t>(whole), "making a Fixed")} *
                raw_one,
            "making a Fixed")) {}
  /// Only constants convert, so no floating point reaches the program.
  template <std::floating_point Decimal>
  consteval Fixed(Decimal constant) {
    const std::int64_t raw = detail::nearest_integer(static_cast<long double>(constant) * raw_one);
    if (raw < INT32_MIN || raw > INT32_MAX) detail::panic_overflow("a constant");
    raw_ = static_cast<std::int32_t>(raw);
  }

  [[nodiscard]] static constexpr Fixed from_raw(std::int32_t raw) {
    Fixed value;
    value.raw_ = raw;
    return value;
  }
  /// `numerator / denominator`, where either may be too large for a Fixed itself.
  [[nodiscard]] static constexpr Fixed ratio(std::int64_t numerator, std::int64_t denominator) {
    return checked(detail::divide(detail::multiply(numerator, raw_one), denominator), "a ratio");
  }
  [[nodiscard]] static constexpr Fixed largest() { return from_raw(INT32_MAX); }
  [[nodiscard]] static constexpr Fixed lowest() { return from_raw(INT32_MIN); }

  [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }
  [[nodiscard]] constexpr int floor() const { return static_cast<int>(raw_ >> 16); }
  [[nodiscard]] constexpr int ceil() const { return floor() + ((raw_ & 0xFFFF) != 0 ? 1 : 0); }
  /// Halves go up, so that moving by a whole number never changes how a value rounds.
  [[nodiscard]] constexpr int round() const { return floor() + static_cast<int>((raw_ >> 15) & 1); }
  /// What lies above `floor()`, from 0 to just under 1.
  [[nodiscard]] constexpr Fixed fraction() const { return from_raw(raw_ & 0xFFFF); }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;

  constexpr Fixed operator-() const { return checked(-wide(), "a Fixed negation"); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) {
    return checked(a.wide() + b.raw_, "a Fixed sum");
  }
  friend constexpr Fixed operator-(Fixed a, Fixed b) {
    return checked(a.wide() - b.raw_, "a Fixed difference");
  }
  /// Rounds to the nearest.
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return checked(detail::round_off_16(a.wide() * b.raw_), "a Fixed product");
  }
  /// Rounds towards zero.
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw_, b.raw_); }

  template <std::integral Integer>
  friend constexpr Fixed operator*(Fixed a, Integer b) {
    if constexpr (sizeof b <= 4) {
      return checked(a.wide() * static_cast<std::int64_t>(b), "a Fixed product");
    }
    return checked(detail::multiply(a.raw_, static_cast<std::int64_t>(b)), "a Fixed product");
  }
  template <std::integral Integer>
  friend constexpr Fixed operator*(Integer a, Fixed b) {
    return b * a;
  }
  template <std::integral Integer>
  friend constexpr Fixed operator/(Fixed a, Integer b) {
    const auto divisor = static_cast<std::int64_t>(b);
    // The usual case stays in 32 bits, which a board divides many times faster.
    if (divisor > 0 && divisor <= INT32_MAX) {
      return from_raw(a.raw_ / static_cast<std::int32_t>(divisor));
    }
    return checked(detail::divide(a.raw_, divisor), "a Fixed quotient");
  }

  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
  constexpr Fixed& operator/=(Fixed other) { return *this = *this / other; }

 private:
  [[nodiscard]] constexpr std::int64_t wide() const { return raw_; }
  static constexpr Fixed checked(std::int64_t raw, const char* operation) {
    return from_raw(detail::narrow(raw, operation));
  }

  std::int32_t raw_ = 0;
};

/// Q32.32: holds any product of two Fixed exactly.
class Wide {
 public:
  constexpr Wide() = default;
  constexpr Wide(Fixed value) : raw_(std::int64_t{value.raw()} * Fixed::raw_one) {}
  template <std::integral Integer>
  constexpr Wide(Integer whole)
      : raw_(detail::multiply(static_cast<std::int64_t>(whole), std::int64_t{1} << 32)) {}

  [[nodiscard]] static constexpr Wide from_raw(std::int64_t raw) {
    Wide value;
    value.raw_ = raw;
    return value;
  }
  [[nodiscard]] static constexpr Wide largest() { return from_raw(INT64_MAX); }

  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  /// The nearest Fixed.
  [[nodiscard]] constexpr Fixed narrow() const {
    return Fixed::from_raw(detail::narrow(detail::round_off_16(raw_), "narrowing a Wide"));
  }

  friend constexpr auto operator<=>(Wide, Wide) = default;
  constexpr Wide operator-() const { return Wide() - *this; }
  friend constexpr Wide operator+(Wide a, Wide b) { return from_raw(detail::add(a.raw_, b.raw_)); }
  friend constexpr Wide operator-(Wide a, Wide b) {
    return from_raw(detail::subtract(a.raw_, b.raw_));
  }
  /// Rounds towards zero.
  friend constexpr Fixed operator/(Wide a, Fixed b) {
    return Fixed::from_raw(detail::narrow(detail::divide(a.raw_, b.raw()), "a Wide quotient"));
  }

 private:
  std::int64_t raw_ = 0;
};

[[nodiscard]] constexpr Wide product(Fixed a, Fixed b) {
  return Wide::from_raw(std::int64_t{a.raw()} * b.raw());
}
[[nodiscard]] constexpr Wide square(Fixed value) { return product(value, value); }

[[nodiscard]] constexpr Fixed abs(Fixed value) { return value < 0 ? -value : value; }
[[nodiscard]] constexpr int sign(Fixed value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }
[[nodiscard]] constexpr Fixed min(Fixed a, Fixed b) { return b < a ? b : a; }
[[nodiscard]] constexpr Fixed max(Fixed a, Fixed b) { return a < b ? b : a; }
[[nodiscard]] constexpr Fixed clamp(Fixed value, Fixed low, Fixed high) {
  return min(max(value, low), high);
}

/// `from` at 0, `to` at 1.
[[nodiscard]] constexpr Fixed lerp(Fixed from, Fixed to, Fixed share) {
  const std::int64_t way = std::int64_t{to.raw()} - from.raw();
  return Fixed::from_raw(
      detail::narrow(from.raw() + detail::round_off_16(way * share.raw()), "a lerp"));
}

/// Moves towards `target` by at most `limit`.
[[nodiscard]] constexpr Fixed approach(Fixed value, Fixed target, Fixed limit) {
  return value + clamp(target - value, -limit, limit);
}

/// The largest integer whose square is at most `value`.
[[nodiscard]] std::uint32_t integer_sqrt(std::uint64_t value);

/// Rounds down. A negative value gives 0.
[[nodiscard]] Fixed sqrt(Wide value);

inline namespace literals {
consteval Fixed operator""_fx(long double constant) { return constant; }
consteval Fixed operator""_fx(unsigned long long constant) {
  return static_cast<long double>(constant);
}
}  // namespace literals

}  // namespace kohaku
