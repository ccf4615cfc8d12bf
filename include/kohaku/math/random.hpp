// A seeded generator (xoshiro128**), the same on every target. The world holds one as a resource.
//
//   void scatter(Random& random) { const int count = random.between(3, 6); }
//
// C++ does not fix the order of a call's arguments or an operator's operands, so draw one number a
// statement, or draw inside braces, which run left to right.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/math/box.hpp>
#include <kohaku/math/detail/random_decimal.hpp>

namespace kohaku {

struct Random {
  /// Different `stream`s of one seed are unrelated.
  [[nodiscard]] static Random seeded(std::uint64_t seed, std::uint64_t stream = 0);

  std::uint32_t next();
  /// 0 to `count - 1`, each as likely; 0 if `count` is.
  std::uint32_t below(std::uint32_t count);
  /// 0 to just under 1.
  Fixed fraction();
  /// True with that probability, which runs from 0 to 1.
  bool chance(Fixed probability) { return fraction() < probability; }
  Angle angle() { return Angle::from_turns(fraction()); }

  /// Both ends included; `low` if `high` is not above it.
  int between(int low, int high);
  Fixed between(Fixed low, Fixed high);
  /// With a decimal at either end, as in `between(0, 0.5)`, the result is a Fixed.
  template <detail::Plain Low, detail::Plain High>
    requires(std::floating_point<Low> || std::floating_point<High>)
  [[gnu::always_inline]] detail::RandomDecimal between(Low low, High high) {
    return detail::RandomDecimal::between(*this, detail::raw_of_plain(low),
                                          detail::raw_of_plain(high));
  }
  Duration between(Duration low, Duration high);
  Vec2 inside(const Box& box) {
    return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)};
  }

  std::array<std::uint32_t, 4> state{1, 2, 3, 4};
};

}  // namespace kohaku
