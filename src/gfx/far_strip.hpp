// A strip that reaches far beyond the canvas, or is much enlarged.
#pragma once

#include <kohaku/gfx/canvas.hpp>

namespace kohaku::detail {

[[gnu::cold]] void add_far_strip(Canvas& canvas, const Texture& texture, std::span<const Rib> ribs,
                                 const Rect& bounds);

}  // namespace kohaku::detail
