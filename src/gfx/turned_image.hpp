#pragma once

#include <kohaku/gfx/canvas.hpp>

#include "far_image.hpp"

namespace kohaku::detail {

/// The frame lies round the position, and is used up. Both are in view units.
void add_turned(Canvas& canvas, const Texture& texture, Frame& frame, const FarPoint& position,
                Angle rotation);

}  // namespace kohaku::detail
