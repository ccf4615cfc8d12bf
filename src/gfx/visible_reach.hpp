// How far from its centre a texture shows anything. That stays the same as it turns, so a round
// sprite need not pay for its clear corners.
#pragma once

#include <kohaku/gfx/surface.hpp>

namespace kohaku::detail {

/// Of a source whose reach can be asked for.
inline constexpr int longest_reached_side = 2048;

/// In 16ths of a texel, from the source's centre: every texel that is not clear lies within it. It
/// reads only a few thousand texels, so for a large source with wide margins it is generous.
[[nodiscard]] int visible_reach(const Image& image, const Rect& source);

}  // namespace kohaku::detail
