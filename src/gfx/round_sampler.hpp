// Paints a turned sprite, and leaves out the pixels beyond the circle in which it shows anything.
#pragma once

#include "sampler.hpp"
#include "walk.hpp"

namespace kohaku::detail {

struct Circle {
  Subpixel center;
  int radius;  ///< In subpixels, from 3 to 2^15.

  /// The pixels whose centres can lie inside.
  [[nodiscard]] Rect bounds() const {
    constexpr auto pixel = Subpixel::pixel_from;
    return Rect::between(pixel(center.x - radius), pixel(center.y - radius),
                         pixel(center.x + radius), pixel(center.y + radius));
  }
};

/// Pixels of one row, all of which map into the texture.
struct Stroke {
  Pixel16* pixels;
  int count;
  FlatPlace start;
};

using StrokePainter = void (*)(const Texture&, FlatPlace step, std::span<const Stroke>);

void paint_indexed8_strokes(const Texture& texture, FlatPlace step,
                            std::span<const Stroke> strokes);
void paint_indexed4_strokes(const Texture& texture, FlatPlace step,
                            std::span<const Stroke> strokes);
void paint_masked_rgb565_strokes(const Texture& texture, FlatPlace step,
                                 std::span<const Stroke> strokes);

/// Does a `Sampler`'s work, on a surface that lies within the circle's bounds. False, with nothing
/// painted, where `slanted_sampler_for` has a faster way or the only one.
[[nodiscard]] bool paint_round(const Surface& surface, const Texture& texture,
                               const Mapping& mapping, Parts parts, const Circle& circle);

}  // namespace kohaku::detail
