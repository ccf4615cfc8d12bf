// Finds what is solid in a part of a map.
#pragma once

#include <array>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/ecs/entity.hpp>
#include <kohaku/tilemap/tilemap.hpp>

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

/// A box without width would slip between two tiles, so it is given the least that there is.
[[nodiscard]] Area area_of(const Box& box);

[[nodiscard]] inline bool overlap(const Area& a, const Area& b) {
  return a[0].overlaps(b[0]) && a[1].overlaps(b[1]);
}

[[nodiscard]] inline Area shifted(Area area, std::size_t axis, Coordinate by) {
  area[axis] = {area[axis].low + by, area[axis].high + by};
  return area;
}

[[nodiscard]] inline Coordinate size_of(Coordinate value) { return value < 0 ? -value : value; }

enum class Solidity : std::uint8_t {
  wall,
  one_way,     ///< It stops only what comes down on it.
  ladder_top,  ///< Likewise, and it can be climbed.
  ladder,      ///< It stops nothing.
};

/// A convex piece in the world: what lies in the area and behind each of the slants.
struct Convex {
  Area area;
  std::span<const Slant> slants{};
  Point origin{};  ///< The pixel from which the slants' points count.
  Solidity solidity = Solidity::wall;
  Entity owner{};  ///< None for a part of the map.

  /// How far the box is in front of the slant, times the length of the slant's normal.
  [[nodiscard]] Coordinate gap(const Slant& slant, const Area& box) const;
  [[nodiscard]] bool overlaps(const Area& box) const;
};

using ConvexVisitor = FunctionRef<void(const Convex&)>;

/// Visits each solid that reaches into the area or touches it, and perhaps a few others. All of
/// them are walls.
void each_solid(const Tilemap& map, const Area& area, ConvexVisitor visit);
/// Likewise, as bodies meet them: with one-way tiles and ladders.
void each_foothold_and_solid(const Tilemap& map, const Area& area, ConvexVisitor visit);

}  // namespace kohaku::detail
