#include <kohaku/reflect/interpolate.hpp>

namespace kohaku::detail {

Fixed short_lerp(Fixed from, Fixed to, Fixed share) {
  const auto part = static_cast<std::uint32_t>(share.raw());
  if (part > Fixed::raw_one) [[unlikely]] {
    return lerp(from, to, share);
  }
  const auto start = static_cast<std::uint32_t>(from.raw());
  const auto end = static_cast<std::uint32_t>(to.raw());
  const std::uint32_t way = from < to ? end - start : start - end;
  const std::uint32_t gone = (way >> 16U) * part + (((way & 0xFFFFU) * part + 0x8000U) >> 16U);
  return Fixed::from_raw(static_cast<std::int32_t>(from < to ? start + gone : start - gone));
}

Angle short_lerp(Angle from, Angle to, Fixed share) {
  return from + Angle::from_turns(short_lerp(0, (to - from).turns(), share));
}

}  // namespace kohaku::detail
