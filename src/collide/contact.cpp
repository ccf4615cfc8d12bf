#include <kohaku/collide/contact.hpp>

#include "product128.hpp"

namespace kohaku {
namespace {

using detail::Product128;

// Both rules take the path relative to the circle's centre.

std::optional<Contact> endpoint_contact(Vec2 start, Vec2 end, Fixed radius) {
  const Fixed before = rough_length(start);
  const Fixed after = rough_length(end);
  if (before <= radius) return Contact{0, square(after)};
  if (after > radius) return std::nullopt;
  return Contact{((before - radius) / (before - after) * Contact::whole_step).floor(),
                 square(after)};
}

std::optional<Contact> swept_contact(Vec2 start, Vec2 end, Fixed radius) {
  const Wide end_distance = length_squared(end);
  if (length_squared(start) <= square(radius)) return Contact{0, end_distance};

  // The path is nearest to the centre at the time closing / travel.
  const Vec2 path = end - start;
  const std::int64_t travel = length_squared(path).raw();
  const std::int64_t closing = -dot(start, path).raw();
  if (end_distance > square(radius)) {
    const std::int64_t miss = cross(start, path).raw();
    if (closing <= 0 || closing >= travel ||
        Product128::of(miss, miss) > Product128::of(square(radius).raw(), travel)) {
      return std::nullopt;
    }
  }

  // A search by halves needs no root or division, so it is exact.
  const auto not_yet_inside = [&](std::int64_t time) {
    constexpr std::int64_t whole = Contact::whole_step;
    const std::int64_t x = start.x.raw() * whole + path.x.raw() * time;
    const std::int64_t y = start.y.raw() * whole + path.y.raw() * time;
    const std::int64_t reach = radius.raw() * whole;
    return time <= whole && Product128::of(travel, time) <= Product128::of(closing, whole) &&
           Product128::of(x, x) + Product128::of(y, y) >= Product128::of(reach, reach);
  };
  int time = 0;
  for (int leap = Contact::whole_step; leap > 0; leap /= 2) {
    if (not_yet_inside(time + leap)) time += leap;
  }
  return Contact{time, end_distance};
}

bool is_held(Vec2 v) {
  return max(v.x, v.y) == Fixed::largest() || min(v.x, v.y) == Fixed::lowest();
}

/// For a path whose ends are further from each other, or from the circle, than a Fixed holds.
std::optional<Contact> at_quarter_scale(Vec2 from, Vec2 to, const Circle& circle,
                                        ContactRule rule) {
  auto found = contact(from / 4, to / 4, {circle.center / 4, circle.radius / 4}, rule);
  if (found) {
    const std::int64_t raw = found->end_distance_squared.raw();
    found->end_distance_squared = raw > INT64_MAX / 16 ? Wide::largest() : Wide::from_raw(raw * 16);
  }
  return found;
}

}  // namespace

std::optional<Contact> contact(Vec2 from, Vec2 to, const Circle& circle, ContactRule rule) {
  const Vec2 start = detail::held_difference(from, circle.center);
  const Vec2 end = detail::held_difference(to, circle.center);
  const Fixed radius = circle.radius;
  if (min(start.x, end.x) > radius || max(start.x, end.x) < -radius ||
      min(start.y, end.y) > radius || max(start.y, end.y) < -radius) {
    return std::nullopt;
  }
  const bool too_far = is_held(start) || is_held(end) || is_held(detail::held_difference(to, from));
  if (too_far && !detail::far_values_wrap()) return at_quarter_scale(from, to, circle, rule);
  return rule == ContactRule::swept ? swept_contact(start, end, radius)
                                    : endpoint_contact(start, end, radius);
}

}  // namespace kohaku
