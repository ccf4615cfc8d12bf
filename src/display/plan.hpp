// The two planners. Each chooses windows that cover the damage at a low cost: their area, plus an
// overhead each.
#pragma once

#include <kohaku/display/planner.hpp>
#include <kohaku/gfx/detail/patch.hpp>
#include <span>

namespace kohaku::detail {

/// In pixels. A window that is larger than a band is sent in parts.
[[nodiscard]] inline int cost_of(const Patch& window, WindowCosts costs) {
  const int area = window.area();
  const int parts = area <= costs.band_pixels ? 1 : (area - 1) / costs.band_pixels + 1;
  return area + parts * costs.overhead_pixels;
}

/// Joins patches into windows, in place. It is quick, and exact to the pixel, but windows may
/// overlap; so it suits patches that leave most of the canvas free.
[[nodiscard]] std::span<Patch> plan_patches(std::span<Patch> patches, WindowCosts costs);

/// Cuts cells apart into windows, which are in cells too, and lie in `scratch`. It follows slanted
/// and hollow outlines. Null if `scratch` has less than `bytes_to_plan_cells`.
[[nodiscard]] std::span<Patch> plan_cells(const Damage& damage, WindowCosts costs, Arena& scratch);

[[nodiscard]] std::size_t bytes_to_plan_cells(Size canvas);

[[nodiscard]] inline Rect pixels_of(Patch cells) {
  constexpr int side = Damage::cell_size;
  return Rect::between(cells.left * side, cells.top * side, cells.right * side,
                       cells.bottom * side);
}

}  // namespace kohaku::detail
