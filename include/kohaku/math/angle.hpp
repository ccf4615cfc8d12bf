// A direction, as a 16-bit fraction of a turn, so that it wraps by itself.
//
//   heading = approach(heading, angle_of(target - position), 6_deg);
//
// Angles run from +x towards +y: clockwise where y is down, anticlockwise where it is up.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <concepts>
#include <cstdint>
#include <kohaku/math/fixed.hpp>

namespace kohaku {

class Angle {
 public:
  constexpr Angle() = default;

  /// 65536 to the turn; whole turns fall away.
  [[nodiscard]] static constexpr Angle from_raw(std::int64_t raw) {
    Angle angle;
    angle.raw_ = static_cast<std::uint16_t>(raw);
    return angle;
  }
  [[nodiscard]] static constexpr Angle from_turns(Fixed turns) { return from_raw(turns.raw()); }
  [[nodiscard]] static constexpr Angle from_degrees(Fixed degrees) {
    return from_raw((std::int64_t{degrees.raw()} + (degrees < 0 ? -180 : 180)) / 360);
  }

  [[nodiscard]] constexpr std::uint16_t raw() const { return raw_; }
  /// The short way round: -32768 to 32767.
  [[nodiscard]] constexpr std::int16_t signed_raw() const {
    return static_cast<std::int16_t>(raw_);
  }
  /// The short way round: -0.5 to just under 0.5.
  [[nodiscard]] constexpr Fixed turns() const { return Fixed::from_raw(signed_raw()); }
  /// The short way round: -180 to just under 180.
  [[nodiscard]] constexpr Fixed degrees() const { return turns() * 360; }

  friend constexpr bool operator==(Angle, Angle) = default;
  constexpr Angle operator-() const { return from_raw(-raw_); }
  friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw_ - b.raw_); }
  /// Scales the short way round, so half of 350 degrees is -5.
  friend constexpr Angle operator*(Angle a, Fixed factor) { return from_turns(a.turns() * factor); }
  friend constexpr Angle operator/(Angle a, int divisor) { return from_turns(a.turns() / divisor); }
  template <std::floating_point Decimal>
  [[deprecated("Dividing an Angle drops the divisor's fraction. Multiply instead: angle * 0.4.")]]
  friend constexpr Angle operator/(Angle a, Decimal divisor) {
    return a / static_cast<int>(divisor);
  }
  constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
  constexpr Angle& operator-=(Angle other) { return *this = *this - other; }

 private:
  std::uint16_t raw_ = 0;
};

/// Within 1/65536 of the true value, and exact at quarter turns.
[[nodiscard]] Fixed sin(Angle angle);
[[nodiscard]] Fixed cos(Angle angle);

/// The direction of (x, y), within 1/65536 of a turn. (0, 0) gives 0.
[[nodiscard]] Angle atan2(Fixed y, Fixed x);

/// Blends the short way round.
[[nodiscard]] constexpr Angle lerp(Angle from, Angle to, Fixed share) {
  return from + (to - from) * share;
}

/// Turns the short way towards `target`, by at most `limit`.
[[nodiscard]] constexpr Angle approach(Angle value, Angle target, Angle limit) {
  const Fixed most = Fixed::from_raw(limit.raw());
  return value + Angle::from_turns(clamp((target - value).turns(), -most, most));
}

inline namespace literals {
consteval Angle operator""_deg(long double degrees) { return Angle::from_degrees(degrees); }
consteval Angle operator""_deg(unsigned long long degrees)
    KOHAKU_DETAIL_WARN_UNLESS(detail::fits_whole(degrees)) {
  return Angle::from_degrees(degrees);
}
}  // namespace literals

}  // namespace kohaku
