// Upright images. At their own size most take a kernel's path; the rest are sampled.
#include <kohaku/gfx/surface.hpp>

#include "blocks.hpp"
#include "sampler.hpp"
#include "texels.hpp"

namespace kohaku {

using namespace detail;

namespace {

template <class Stored>
Rows<Stored> rows_of(const Texture& texture, Point from) {
  const std::ptrdiff_t stride = texture.image.width;
  return {source_corner<Stored>(texture) + (from.y * stride + from.x), stride};
}

void paint_indexed(const Block<Pixel16>& to, const Texture& texture, Point from) {
  const IndexedTexels texels(texture);
  for (int y = 0; y < to.height; ++y) {
    Pixel16* pixel = to.pixels + y * to.stride;
    const Pixel16* end = pixel + to.width;
    int index = (from.y + y) * texture.image.width + from.x;
    if (texture.image.opaque) {
      while (pixel != end) *pixel++ = texels.palette[texels.pixels[index++]].rgb565();
    } else {
      while (pixel != end) texels.paint(*pixel++, index++);
    }
  }
}

/// False if no kernel suits these two formats.
bool draw_unscaled(const Surface& surface, const Texture& texture, const Rect& part, Point from) {
  const ImageFormat format = texture.image.format;
  const bool narrow = surface.format == PixelFormat::rgb565;
  if (format == ImageFormat::argb8888 && texture.image.opaque && !narrow) {
    kernels().xrgb8888.copy(block_of<Pixel32>(surface, part), rows_of<Pixel32>(texture, from));
  } else if (format == ImageFormat::argb8888) {
    blend_block(surface, part, rows_of<Pixel32>(texture, from));
  } else if (format == ImageFormat::rgb565 && narrow) {
    kernels().rgb565.copy(block_of<Pixel16>(surface, part), rows_of<Pixel16>(texture, from));
  } else if (format == ImageFormat::indexed8 && narrow) {
    paint_indexed(block_of<Pixel16>(surface, part), texture, from);
  } else {
    return false;
  }
  return true;
}

/// Runs over `texels` across the target, or down it; from the far end if `flipped`.
Plane stretch(const Rect& target, int texels, bool across, bool flipped) {
  const int pixels = across ? target.width : target.height;
  // Rounded up, so that a pixel's centre on the line between two texels always takes the second.
  const std::int64_t step = (texels * 0x10000 + pixels - 1) / pixels;
  const std::int64_t slope = flipped ? -step : step;
  const Subpixel start{(flipped ? target.right() : target.x) * Subpixel::per_pixel,
                       (flipped ? target.bottom() : target.y) * Subpixel::per_pixel};
  return Plane::through(start, 0, across ? slope : 0, across ? 0 : slope);
}

}  // namespace

void Surface::draw(const Texture& texture, const Rect& target, Flips flips) const {
  const Rect part = area.intersection(target);
  if (part.empty()) return;
  if (target.size() == texture.source.size() && flips == Flips{} &&
      texture.tint == Color::white() &&
      draw_unscaled(*this, texture, part, {part.x - target.x, part.y - target.y})) {
    return;
  }
  const bool swapped = flips.diagonal;
  const Mapping mapping{
      stretch(target, texture.source.width, !swapped, swapped ? flips.y : flips.x),
      stretch(target, texture.source.height, swapped, swapped ? flips.x : flips.y)};
  scan_rect(part, [&](Spans spans) { paint_texture(*this, texture, mapping, spans); });
}

}  // namespace kohaku
