#include <algorithm>
#include <kohaku/collide/overlap.hpp>
#include <kohaku/collide/sweep.hpp>

namespace kohaku {
namespace {

/// A moment from 0 to 1 as an exact fraction, so that no rounding can lose a touch.
struct Moment {
  std::int64_t covered = 0;
  std::int64_t whole = 1;

  [[nodiscard]] Fixed of(Fixed distance) const {
    return Fixed::from_raw(static_cast<std::int32_t>(distance.raw() * covered / whole));
  }
  friend bool operator<(Moment a, Moment b) { return a.covered * b.whole < b.covered * a.whole; }
};

/// The time that a point spends between a box's two sides along one axis.
struct Crossing {
  Moment enter;
  Moment leave{1, 1};
};

std::optional<Crossing> crossing(Fixed start, Fixed motion, Fixed low, Fixed high) {
  const std::int64_t from = start.raw();
  const bool forwards = motion >= 0;
  const std::int64_t travel = forwards ? motion.raw() : -std::int64_t{motion.raw()};
  const std::int64_t to_near = forwards ? low.raw() - from : from - high.raw();
  const std::int64_t to_far = forwards ? high.raw() - from : from - low.raw();
  if (to_near > travel || to_far < 0) return std::nullopt;
  if (travel == 0) return Crossing{};
  return Crossing{{std::max<std::int64_t>(to_near, 0), travel}, {std::min(to_far, travel), travel}};
}

Vec2 nearest_way_out(Vec2 point, const Box& box) {
  const Vec2 to_min = detail::held_difference(point, box.min);
  const Vec2 to_max = detail::held_difference(box.max, point);
  if (min(to_min.x, to_max.x) <= min(to_min.y, to_max.y)) return {to_min.x < to_max.x ? -1 : 1, 0};
  return {0, to_min.y < to_max.y ? -1 : 1};
}

/// `normalized`, but as precise for a tiny vector as for a large one.
Vec2 way_of(Vec2 v) {
  while (v != Vec2{} && max(abs(v.x), abs(v.y)) < 1024) v *= 8;
  return normalized(v);
}

/// For a circle that starts clear of the corner.
std::optional<Hit> sweep_to_corner(const Circle& circle, Vec2 motion, Vec2 corner) {
  const Vec2 way = way_of(motion);
  const Vec2 to_corner = corner - circle.center;
  const Fixed ahead = dot(to_corner, way).narrow();
  const Fixed aside = cross(to_corner, way).narrow();
  if (ahead <= 0 || abs(aside) > circle.radius) return std::nullopt;
  const Fixed gap = max(ahead - sqrt(square(circle.radius) - square(aside)), 0);
  const Fixed travel = length(motion);
  if (gap > travel) return std::nullopt;
  const Vec2 position = circle.center + way * gap;
  const Vec2 out = position == corner ? -way : way_of(position - corner);
  return Hit{gap / travel, position, out};
}

}  // namespace

std::optional<Hit> sweep(Vec2 point, Vec2 motion, const Box& obstacle) {
  if (obstacle.contains(point)) return Hit{0, point, nearest_way_out(point, obstacle)};
  const auto x = crossing(point.x, motion.x, obstacle.min.x, obstacle.max.x);
  const auto y = crossing(point.y, motion.y, obstacle.min.y, obstacle.max.y);
  if (!x || !y || x->leave < y->enter || y->leave < x->enter) return std::nullopt;

  const bool from_the_side = !(x->enter < y->enter);
  const Moment entry = from_the_side ? x->enter : y->enter;
  return Hit{entry.of(1), obstacle.nearest(point + Vec2{entry.of(motion.x), entry.of(motion.y)}),
             from_the_side ? Vec2{-sign(motion.x), 0} : Vec2{0, -sign(motion.y)}};
}

std::optional<Hit> sweep(const Box& box, Vec2 motion, const Box& obstacle) {
  const Vec2 center = box.center();
  return sweep(center, motion,
               {detail::held_difference(obstacle.min, box.max - center),
                detail::held_sum(obstacle.max, center - box.min)});
}

std::optional<Hit> sweep(const Circle& circle, Vec2 motion, const Box& obstacle) {
  const Vec2 center = circle.center;
  if (overlaps(circle, obstacle)) {
    return Hit{0, center,
               obstacle.contains(center) ? nearest_way_out(center, obstacle)
                                         : way_of(center - obstacle.nearest(center))};
  }
  // The centre must enter the grown box. Beside a side that is the hit. Off a corner, it goes on to
  // meet that corner or nothing.
  const std::optional<Hit> rough = sweep(center, motion, obstacle.grown(circle.radius));
  if (!rough) return std::nullopt;
  const Vec2 corner = obstacle.nearest(rough->position);
  if (corner.x == rough->position.x || corner.y == rough->position.y) return rough;
  return sweep_to_corner(circle, motion, corner);
}

}  // namespace kohaku
