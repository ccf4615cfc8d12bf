// Finds what is solid in a part of a map.
#pragma once

#include <array>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/tilemap/detail/records.hpp>

namespace kohaku::detail {

/// In raw `Fixed` units, but wide, so that a box may go to the very edge of the world.
using Coordinate = std::int64_t;

struct Extent {
  Coordinate low;
  Coordinate high;

  [[nodiscard]] bool overlaps(const Extent& other) const {
    return low < other.high && other.low < high;
  }
};

/// Along x, then along y.
using Area = std::array<Extent, 2>;

/// A convex piece in the world: what lies in the area and behind each of the slants.
struct Solid {
  Area area;
  std::span<const Slant> slants;
  Point origin;  ///< The pixel from which the slants' points count.

  /// How far the box is in front of the slant, times the length of the slant's normal.
  [[nodiscard]] Coordinate gap(const Slant& slant, const Area& box) const;
  [[nodiscard]] bool overlaps(const Area& box) const;
};

/// Visits each solid that reaches into the area or touches it, and perhaps a few others.
void each_solid(const MapHeader& map, const Area& area, FunctionRef<void(const Solid&)> visit);

}  // namespace kohaku::detail
