// Chooses the windows that cover the damage at the least cost: their area, plus an overhead each.
//
// Kept but closed: this is the engine's own, and new code should not build on it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/arena.hpp>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/gfx/damage.hpp>

namespace kohaku {

struct WindowCosts {
  int overhead_pixels = 0;  ///< What a window costs, as pixels that could be sent instead.
  int band_pixels = 1;      ///< A larger window is sent in parts, each with that overhead.
};

/// Calls `take` with each window, in canvas pixels. They do not overlap, and together never cost
/// more than the damage's bounding box would. `scratch` is left as it was.
Status plan_windows(const Damage& damage, WindowCosts costs, Arena& scratch,
                    FunctionRef<void(const Rect&)> take);

}  // namespace kohaku
