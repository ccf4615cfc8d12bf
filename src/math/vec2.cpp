#include <kohaku/math/vec2.hpp>

namespace kohaku {

Fixed length(Vec2 v) {
  // Unsigned, since the two squares of the lowest corner are one more than a Wide holds.
  const std::uint64_t squares =
      static_cast<std::uint64_t>(square(v.x).raw()) + static_cast<std::uint64_t>(square(v.y).raw());
  if (squares > INT64_MAX && !detail::far_values_wrap()) return Fixed::largest();
  return sqrt(Wide::from_raw(static_cast<std::int64_t>(squares)));
}

Vec2 normalized(Vec2 v) {
  // A length below this has at most 11 bits, too few to divide by.
  constexpr Fixed tiny = 0.03125;
  constexpr std::int32_t magnification = 1 << 16;

  Fixed size = length(v);
  if (size < tiny && !detail::old_rules::tiny_vectors_are_coarse.applies()) {
    v = {v.x * magnification, v.y * magnification};
    size = length(v);
  } else if (size == Fixed::largest() && !detail::far_values_wrap()) {
    v = v / 2;
    size = length(v);
  }
  return size == 0 ? Vec2{} : v / size;
}

}  // namespace kohaku
