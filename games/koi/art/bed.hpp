// The pond's bed before any light or water: its heights and its colours.
#pragma once

#include "../layout.hpp"
#include "paint.hpp"

namespace koi::art {

struct Bed {
  static constexpr int side = 2 * painted_side;  ///< For smooth edges.
  static constexpr double per_unit = side / double{pond_side};

  Grid<double> ground{{side, side}};  ///< The bare bowl, in units above the water's surface.
  Grid<double> height{{side, side}};  ///< With all that lies on it.
  Painting color{{side, side}};
};

Bed build_bed();

}  // namespace koi::art
