// A point or a direction in the plane.
#pragma once

#include <kohaku/math/angle.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/math/fixed.hpp>

namespace kohaku {

struct Vec2 {
  Fixed x;
  Fixed y;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  constexpr Vec2 operator-() const { return {-x, -y}; }
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Fixed factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Vec2 operator*(Fixed factor, Vec2 a) { return a * factor; }
  friend constexpr Vec2 operator*(Vec2 rate, Duration time) {
    return {rate.x * time, rate.y * time};
  }
  friend constexpr Vec2 operator/(Vec2 a, Fixed divisor) { return {a.x / divisor, a.y / divisor}; }
  template <std::integral Integer>
  friend constexpr Vec2 operator/(Vec2 a, Integer divisor) {
    return {a.x / divisor, a.y / divisor};
  }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(Fixed factor) { return *this = *this * factor; }
};

[[nodiscard]] constexpr Wide dot(Vec2 a, Vec2 b) { return product(a.x, b.x) + product(a.y, b.y); }
/// Positive when `b` lies at a positive angle from `a`.
[[nodiscard]] constexpr Wide cross(Vec2 a, Vec2 b) { return product(a.x, b.y) - product(a.y, b.x); }
[[nodiscard]] constexpr Wide length_squared(Vec2 v) { return dot(v, v); }
[[nodiscard]] inline Fixed length(Vec2 v) { return sqrt(length_squared(v)); }
[[nodiscard]] inline Fixed distance(Vec2 a, Vec2 b) { return length(b - a); }

/// Each coordinate times its own factor.
[[nodiscard]] constexpr Vec2 scaled(Vec2 v, Vec2 factors) {
  return {v.x * factors.x, v.y * factors.y};
}
/// Turned by a quarter turn.
[[nodiscard]] constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// Of length 1; (0, 0) stays as it is.
[[nodiscard]] inline Vec2 normalized(Vec2 v) {
  const Fixed size = length(v);
  return size == 0 ? Vec2{} : v / size;
}

/// The vector of length 1 that points that way.
[[nodiscard]] inline Vec2 direction(Angle angle) { return {cos(angle), sin(angle)}; }
[[nodiscard]] inline Angle angle_of(Vec2 v) { return atan2(v.y, v.x); }

[[nodiscard]] inline Vec2 rotated(Vec2 v, Angle angle) {
  const Vec2 turn = direction(angle);
  return {dot(v, {turn.x, -turn.y}).narrow(), dot(v, {turn.y, turn.x}).narrow()};
}

[[nodiscard]] constexpr Vec2 lerp(Vec2 from, Vec2 to, Fixed share) {
  return {lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

}  // namespace kohaku
