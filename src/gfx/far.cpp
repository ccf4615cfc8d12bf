#include <algorithm>
#include <kohaku/gfx/detail/far.hpp>

namespace kohaku::detail {

Far long_product(Far value, Fixed factor, int bias) {
  const Far high = (value >> 32) * factor.raw();
  const Far low = (value & UINT32_MAX) * factor.raw() + bias;
  if (const Far excess = high >> 44; excess != 0 && excess != -1) {
    return high < 0 ? -(Far{1} << 60) : Far{1} << 60;
  }
  return high * Fixed::raw_one + (low >> 16);
}

int distant_pixel(Fixed place, Fixed scale, int origin) {
  // The product of two Fixed is at most 2^30.
  constexpr int limit = (1 << 29) - 1;
  return std::clamp(static_cast<int>(pixel_at(far_product(place.raw(), scale))) + origin, -limit,
                    limit);
}

}  // namespace kohaku::detail
