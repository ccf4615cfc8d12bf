// When and where a moving shape first touches a box, however fast it goes.
//
//   const Vec2 motion = velocity * time.delta;
//   if (const auto hit = sweep(Circle{position, radius}, motion, crate)) position = hit->position;
//
// Edges count. A shape that touches the box from the start hits at time 0, even if it is leaving:
// `dot(motion, hit->normal) < 0` says that it is not. If both move, pass the difference of their
// motions.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/collide/contact.hpp>
#include <kohaku/math/box.hpp>
#include <optional>

namespace kohaku {

struct Hit {
  Fixed time;     ///< The share of the motion that comes before it, rounded down.
  Vec2 position;  ///< Of the moving shape's centre.
  Vec2 normal;    ///< Of length 1, out of the obstacle. From a start inside, the nearest way out.
};
KOHAKU_REFLECT(Hit, time, position, normal);

[[nodiscard]] std::optional<Hit> sweep(Vec2 point, Vec2 motion, const Box& obstacle);
[[nodiscard]] std::optional<Hit> sweep(const Box& box, Vec2 motion, const Box& obstacle);
/// It rolls round the obstacle's corners, where it is right to about a thousandth of a unit.
[[nodiscard]] std::optional<Hit> sweep(const Circle& circle, Vec2 motion, const Box& obstacle);

/// `v` after a bounce off a surface with that normal, which has length 1.
[[nodiscard]] constexpr Vec2 reflected(Vec2 v, Vec2 normal) {
  const Vec2 inwards = normal * dot(v, normal).narrow();
  return v - inwards - inwards;
}

}  // namespace kohaku
