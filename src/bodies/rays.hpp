// Where a straight line first meets a convex piece.
#pragma once

#include <optional>

#include "boxes.hpp"

namespace kohaku::detail {

struct Ray {
  static constexpr int bits = 30;
  static constexpr Coordinate whole = 1 << bits;  ///< The share of the whole way.

  struct Entry {
    Coordinate share;
    std::array<std::int32_t, 2> normal;  ///< Of any length; (0, 0) from a start inside.
    bool at_corner = false;              ///< Then a neighbour may know the surface better.
  };

  Motion from;
  Motion way;

  /// To graze the piece is to enter it, so that no ray slips through a seam.
  [[nodiscard]] std::optional<Entry> entry_into(const Convex& piece) const;
  [[nodiscard]] Motion at(Coordinate share) const {
    return {from[0] + ((way[0] * share + whole / 2) >> bits),
            from[1] + ((way[1] * share + whole / 2) >> bits)};
  }
};

}  // namespace kohaku::detail
