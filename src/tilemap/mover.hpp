// A box moves along one axis at a time, and only what it overlaps across that axis can stop it. All
// sums are exact, so a box that rests on a floor overlaps none of it, and no seam can catch it.
#pragma once

#include <algorithm>

#include "solids.hpp"

namespace kohaku::detail {

/// How far a box got, with the sign of its motion, and what it met there, if anything.
struct Stop {
  Coordinate distance = 0;
  const Slant* slant = nullptr;
  Entity owner{};
};

/// A side of up to 45 degrees can be walked on.
[[nodiscard]] inline bool is_gentle(const Slant& slant) {
  return size_of(slant.normal[0]) <= size_of(slant.normal[1]);
}

/// A long move is made in strides of half a tile, so that it stays near the straight line.
[[nodiscard]] inline int stride_on(const Tilemap& map) {
  const Size tile = map.tile_size();
  return std::max(std::min(tile.width, tile.height) / 2, 1);
}

/// Visits what may stop a box within the area.
using Obstacles = FunctionRef<void(const Area&, ConvexVisitor)>;

class Mover {
 public:
  /// Unless the box `rests` on a slope of just 45 degrees, it slides along that from either side.
  explicit Mover(Obstacles obstacles, bool rests = true) : obstacles_(obstacles), rests_(rests) {}

  /// Moves the box straight, as far as it can go. What it starts inside does not stop it.
  Stop advance(Area& box, std::size_t axis, Coordinate wanted) const;
  /// As `advance`, but it walks up gentle slopes, and slides down steep ones.
  Stop follow(Area& box, std::size_t axis, Coordinate wanted) const;

 private:
  [[nodiscard]] bool leads_aside(const Slant* slant, std::size_t axis) const;

  Obstacles obstacles_;
  bool rests_;
};

}  // namespace kohaku::detail
