#include <kohaku/effects/steering.hpp>

namespace kohaku {

Angle steer(Angle error, Angle last_turn, const Turning& turning) {
  constexpr Fixed almost_behind = (160_deg).turns();
  Fixed wanted = error.turns();
  if (abs(wanted) > almost_behind && last_turn != Angle()) {
    wanted = abs(wanted) * sign(last_turn.turns());
  }
  const Fixed fastest = turning.fastest.turns();
  const Angle turn = Angle::from_turns(clamp(wanted * turning.eagerness, -fastest, fastest));
  return approach(last_turn, turn, turning.sharpest_change);
}

bool can_turn_onto(Vec2 offset, Angle heading, Fixed turn_radius, Fixed reach) {
  const Vec2 seen = rotated(offset, -heading);
  const Vec2 from_center{seen.x, abs(seen.y) - turn_radius};
  return length_squared(from_center) >= square(turn_radius) + square(reach);
}

Vec2 repulsion(Vec2 point, Vec2 from, Vec2 to, Fixed room) {
  // Most points are far from the body, and some too far to subtract.
  const auto clear_of = [reach = abs(room)](Fixed place, Fixed a, Fixed b) {
    return detail::held_difference(place, max(a, b)) > reach ||
           detail::held_difference(min(a, b), place) > reach;
  };
  if ((clear_of(point.x, from.x, to.x) || clear_of(point.y, from.y, to.y)) &&
      !detail::far_values_wrap()) {
    return {};
  }
  const Vec2 body = to - from;
  const Wide along = dot(point - from, body);
  const Wide whole = length_squared(body);
  Vec2 nearest = along <= 0 ? from : to;
  if (along > 0 && along < whole) {
    // `whole` may be far too large for a Fixed, so the share is taken from the raw values.
    const std::int64_t share = along.raw() / (whole.raw() / Fixed::raw_one + 1);
    nearest = lerp(from, to, Fixed::from_raw(static_cast<std::int32_t>(share)));
  }
  const Vec2 away = point - nearest;
  if (length_squared(away) >= square(room)) return {};
  return normalized(away) - away / room;
}

}  // namespace kohaku
