#include "rays.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// More than the rounding of two shares can add up to.
constexpr Coordinate rounding = 4;

/// For a `part` from 0 to `all`, which is above 0.
Coordinate share_of(Coordinate part, Coordinate all) {
  for (; all >> 32 != 0; all >>= 1) part >>= 1;
  return part * Ray::whole / all;
}

/// The part of a ray that lies behind each side so far.
struct Clipping {
  Ray::Entry entry{0, {}};
  Coordinate exit = Ray::whole;
  bool has_entered = false;
  bool misses = false;

  /// The ray starts `gap` in front of the side, and comes `closing` nearer on its whole way.
  void by_side(Coordinate gap, Coordinate closing, std::array<std::int32_t, 2> normal) {
    if (gap > std::max<Coordinate>(closing, 0) || (gap == 0 && closing < 0)) {
      misses = true;
    } else if (gap >= 0 && closing > 0) {
      const Coordinate share = share_of(gap, closing);
      if (share >= entry.share) entry = {share, normal, share == entry.share && has_entered};
      has_entered = true;
    } else if (closing < gap) {
      exit = std::min(exit, share_of(-gap, -closing));
    }
  }
};

}  // namespace

std::optional<Ray::Entry> Ray::entry_into(const Convex& piece) const {
  const Area start{{{from[0], from[0]}, {from[1], from[1]}}};
  if (!meet(swept(start, way), piece.area)) return std::nullopt;
  Clipping clipping;
  clipping.by_side(piece.area[0].low - from[0], way[0], {-1, 0});
  clipping.by_side(from[0] - piece.area[0].high, -way[0], {1, 0});
  clipping.by_side(piece.area[1].low - from[1], way[1], {0, -1});
  clipping.by_side(from[1] - piece.area[1].high, -way[1], {0, 1});
  for (const Slant& slant : piece.slants) {
    clipping.by_side(piece.gap(slant, start), -way[0] * slant.normal[0] - way[1] * slant.normal[1],
                     slant.normal);
  }
  if (clipping.misses || clipping.entry.share > clipping.exit + rounding) return std::nullopt;
  return clipping.entry;
}

}  // namespace kohaku::detail
