#pragma once

#include "paint.hpp"

namespace koi::art {

/// Where a gently rippled surface gathers the sunlight on a square of the bed; 1 on average. It has
/// two cells to a pixel.
Grid<double> caustics(int pixels, double wavelength, std::uint32_t seed);

}  // namespace koi::art
