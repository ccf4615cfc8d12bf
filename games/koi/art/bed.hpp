// The pond's bed before any light or water: its heights and its colours.
#pragma once

#include "paint.hpp"

namespace koi::art {

struct Bed {
  static constexpr int side = 960;  ///< Twice the picture's, for smooth edges.
  static constexpr double per_unit = side / 384.0;

  Grid<double> ground{{side, side}};  ///< The bare bowl, in units above the water's surface.
  Grid<double> height{{side, side}};  ///< With all that lies on it.
  Painting color{{side, side}};
};

Bed build_bed();

}  // namespace koi::art
