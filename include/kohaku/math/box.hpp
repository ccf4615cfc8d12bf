// An upright box in world or view units, edges included. For whole pixels, see `Rect`.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/math/vec2.hpp>

namespace kohaku {

struct Box {
  Vec2 min;
  Vec2 max;

  [[nodiscard]] static constexpr Box at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  [[nodiscard]] static constexpr Box around(Vec2 center, Vec2 size) {
    return at(center - size / 2, size);
  }

  [[nodiscard]] constexpr Vec2 size() const
      KOHAKU_DETAIL_WARN_UNLESS(detail::fits(std::int64_t{max.x.raw()} - min.x.raw()) &&
                                detail::fits(std::int64_t{max.y.raw()} - min.y.raw())) {
    return max - min;
  }
  [[nodiscard]] constexpr Vec2 center() const {
    return {detail::midpoint(min.x, max.x), detail::midpoint(min.y, max.y)};
  }
  [[nodiscard]] constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
  /// Larger by `margin` on every side; smaller if it is negative. It stops at the range's ends.
  [[nodiscard]] constexpr Box grown(Fixed margin) const {
    return {detail::held_difference(min, {margin, margin}),
            detail::held_sum(max, {margin, margin})};
  }

  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
  }
  [[nodiscard]] constexpr bool overlaps(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
           other.min.y <= max.y;
  }
  /// The point of the box that is nearest to `point`.
  [[nodiscard]] constexpr Vec2 nearest(Vec2 point) const {
    return {clamp(point.x, min.x, max.x), clamp(point.y, min.y, max.y)};
  }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace kohaku
