#include <array>
#include <kohaku/scene/ease.hpp>

namespace kohaku {
namespace {

// Each family is given by its `in` curve; the other two are mirror images of that.

Fixed quad(Fixed t) { return t * t; }
Fixed cubic(Fixed t) { return t * t * t; }
Fixed sine(Fixed t) { return 1 - cos(Angle::from_turns(t / 4)); }

Fixed back(Fixed t) {
  constexpr Fixed pull = 1.70158;  // Overshoots by a tenth.
  return t * t * ((pull + 1) * t - pull);
}

/// A wave that doubles in each tenth of the time.
Fixed elastic(Fixed t) {
  const Fixed tenths = t * 10;
  const Fixed part = tenths.fraction();
  const Fixed two_to_the_part = 1 + part * (0.6565 + part * 0.3435);
  const Fixed height = two_to_the_part / (1024 >> tenths.floor());
  return height * cos(Angle::from_turns((tenths - 10) / 3));
}

/// Four arcs under one gravity, each twice as long as the one before; the last stops at its top.
Fixed bounce(Fixed t) {
  const Fixed elevenths = t * 11;
  Fixed half_width = 0.5;
  Fixed middle = half_width;
  while (elevenths > middle + half_width) {
    middle += 3 * half_width;
    half_width *= 2;
  }
  return (quad(half_width) - quad(elevenths - middle)) / 16;
}

}  // namespace

Fixed eased(Ease ease, Fixed share) {
  if (share <= 0 || share >= 1 || ease == Ease::linear) return clamp(share, 0, 1);
  static constexpr std::array families{quad, cubic, sine, back, elastic, bounce};
  const std::size_t index = static_cast<std::size_t>(ease) - 1;
  const auto in = families[index / 3 % families.size()];
  if (index % 3 == 0) return in(share);
  if (index % 3 == 1) return 1 - in(1 - share);
  return share < 0.5 ? in(share * 2) / 2 : 1 - in((1 - share) * 2) / 2;
}

}  // namespace kohaku
