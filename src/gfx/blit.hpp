// Upright images. At their own size most take a brush or a kernel; the rest are sampled.
#pragma once

#include <kohaku/gfx/surface.hpp>

namespace kohaku::detail {

/// `Surface::draw`, on any surface and with the painters that are linked.
void draw_texture(const Surface& surface, const Texture& texture, const Rect& target, Flips flips);

// Cover all of a surface of 32 bits with the image's pixels, from `from` on.
void blit_argb8888(const Surface& surface, const Image& image, Point from);
void blit_runs_argb8888(const Surface& surface, const Image& image, Point from);

}  // namespace kohaku::detail
