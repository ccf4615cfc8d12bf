// When, within a step, a moving point first comes within a circle.
//
//   if (const auto touch = contact(mouth_before, mouth_now, {pellet, 11})) { ... }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <compare>
#include <cstdint>
#include <kohaku/math/vec2.hpp>
#include <kohaku/reflect/reflect.hpp>
#include <optional>

namespace kohaku {

struct Circle {
  Vec2 center;
  Fixed radius;
};
KOHAKU_REFLECT(Circle, center, radius);

enum class ContactRule : std::uint8_t {
  /// The exact moment at which the path enters. It also catches a path that leaves again.
  swept,
  /// From `rough_length` at the step's two ends only. Cheaper, and it can miss a fast graze.
  endpoint,
};
KOHAKU_REFLECT(ContactRule, swept, endpoint);

/// The lesser of two is the earlier, or else the one that ends nearer.
struct Contact {
  static constexpr int whole_step = 256;

  int time = 0;  ///< In 256ths of the step, rounded down. A start inside the circle is 0.
  Wide end_distance_squared;

  friend constexpr auto operator<=>(const Contact&, const Contact&) = default;
};

[[nodiscard]] std::optional<Contact> contact(Vec2 from, Vec2 to, const Circle& circle,
                                             ContactRule rule = ContactRule::swept);

/// The larger coordinate plus 3/8 of the smaller: from 3% under the true length to 7% over.
/// It stops at `Fixed::largest()`.
[[nodiscard]] constexpr Fixed rough_length(Vec2 v) {
  const Fixed x = v.x < 0 ? detail::held_difference(0, v.x) : v.x;
  const Fixed y = v.y < 0 ? detail::held_difference(0, v.y) : v.y;
  return detail::held_sum(max(x, y), min(x, y) * 0.375);
}

}  // namespace kohaku
