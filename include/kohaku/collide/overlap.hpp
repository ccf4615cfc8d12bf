// Whether two shapes touch now. Edges count. For two boxes, see `Box::overlaps`.
//
//   if (roughly_overlaps({ball, radius}, paddle)) velocity.x = -velocity.x;
//
// A fast body can step over a thin one between two such tests; sweep.hpp cannot miss.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/collide/contact.hpp>
#include <kohaku/math/box.hpp>

namespace kohaku {

/// Whether the centre is in the box grown by the radius, so the circle has square corners.
[[nodiscard]] constexpr bool roughly_overlaps(const Circle& circle, const Box& box) {
  return box.grown(circle.radius).contains(circle.center);
}

[[nodiscard]] constexpr bool overlaps(const Circle& circle, const Box& box) {
  return roughly_overlaps(circle, box) &&
         length_squared(box.nearest(circle.center) - circle.center) <= square(circle.radius);
}

[[nodiscard]] constexpr bool overlaps(const Circle& a, const Circle& b) {
  return overlaps(Circle{a.center, detail::held_sum(a.radius, b.radius)}, Box{b.center, b.center});
}

}  // namespace kohaku
