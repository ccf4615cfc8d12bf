// Turns canvas pixels into a panel's.
#pragma once

#include <kohaku/display/layout.hpp>
#include <kohaku/display/panel.hpp>

namespace kohaku::detail {

/// Fills `panel`, whose area is in panel pixels, from `canvas`, which holds all that it shows.
void convert_band(const Layout& layout, const Surface& canvas, const Surface& panel);

[[nodiscard]] inline bool is_swapped(const PanelProfile& panel) {
  return panel.high_byte_first && panel.format == PixelFormat::rgb565;
}

}  // namespace kohaku::detail
