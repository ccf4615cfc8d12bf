// Turns canvas pixels into a panel's.
#pragma once

#include <kohaku/display/layout.hpp>

namespace kohaku::detail {

/// Fills `panel`, whose area is in panel pixels, from `canvas`, which holds all that it shows.
void convert_band(const Layout& layout, const Surface& canvas, const Surface& panel);

}  // namespace kohaku::detail
