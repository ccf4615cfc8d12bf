// Upright images. At their own size most take a kernel's path; the rest are sampled.
#include <algorithm>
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

/// Takes as many columns of that width off the left of both blocks as there are.
template <int Width>
void copy_indexed_columns(Block<Pixel16>& to, Rows<std::uint8_t>& from,
                          const PaletteEntry* palette) {
  for (; to.width >= Width; to.width -= Width, to.pixels += Width, from.pixels += Width) {
    Pixel16* pixel = to.pixels;
    const std::uint8_t* index = from.pixels;
    for (const Pixel16* last = pixel + (to.height - 1) * to.stride;;
         pixel += to.stride, index += from.stride) {
#pragma GCC unroll 16
      for (int i = 0; i < Width; ++i) pixel[i] = opaque_rgb565(palette[index[i]]);
      if (pixel == last) break;
    }
  }
}

void copy_indexed(Block<Pixel16> to, Rows<std::uint8_t> from, const PaletteEntry* palette) {
  const TextureKernels* vectors = texture_kernels();
  if (vectors != nullptr && to.width >= TextureKernels::narrowest) {
    return vectors->copy_indexed(to, from, palette);
  }
  // Down the block in columns of 16, 4 and 1, so that no row pays for finding its own remainder.
  copy_indexed_columns<16>(to, from, palette);
  copy_indexed_columns<4>(to, from, palette);
  copy_indexed_columns<1>(to, from, palette);
}

void blend_indexed(Block<Pixel16> to, Rows<std::uint8_t> from, const PaletteEntry* palette) {
  const EntryBlender blend_entry;
  for (int y = 0; y < to.height; ++y) {
    Pixel16* pixel = to.pixels + y * to.stride;
    const std::uint8_t* index = from.pixels + y * from.stride;
    for (const Pixel16* end = pixel + to.width; pixel != end;)
      blend_entry(*pixel++, palette[*index++]);
  }
}

/// Calls `paint(run, stored, kind)` for each piece of `part` that is not clear.
template <class Stored, class Paint>
void each_run(const Texture& texture, const Rect& part, Point from, Paint paint) {
  const RunCoding coding(texture.image);
  const int left = texture.source.x + from.x;
  const int right = left + part.width;
  for (int y = 0; y < part.height; ++y) {
    RunCursor cursor(coding, texture.source.y + from.y + y);
    for (int x = left; x < right; x = cursor.right()) {
      cursor.seek(x);
      if (cursor.kind() == RunKind::clear) continue;
      paint(Rect{part.x + x - left, part.y + y, std::min(cursor.right(), right) - x, 1},
            static_cast<const Stored*>(coding.stored) + cursor.index_of(x), cursor.kind());
    }
  }
}

void draw_argb(const Surface& surface, const Rect& part, Rows<Pixel32> from, bool opaque) {
  if (opaque && surface.format != PixelFormat::rgb565) {
    kernels().xrgb8888.copy(block_of<Pixel32>(surface, part), from);
  } else {
    blend_block(surface, part, from);
  }
}

/// False if no kernel suits these two formats.
bool draw_unscaled(const Surface& surface, const Texture& texture, const Rect& part, Point from) {
  const Image& image = texture.image;
  const bool narrow = surface.format == PixelFormat::rgb565;
  if (image.format == ImageFormat::masked_argb8888 && !narrow) {
    kernels().xrgb8888.copy_masked(block_of<Pixel32>(surface, part),
                                   rows_of<Pixel32>(texture, from));
  } else if (image.format == ImageFormat::masked_rgb565 && narrow) {
    kernels().rgb565.copy_masked(block_of<Pixel16>(surface, part), rows_of<Pixel16>(texture, from));
  } else if (image.format == ImageFormat::argb8888 ||
             image.format == ImageFormat::masked_argb8888) {
    draw_argb(surface, part, rows_of<Pixel32>(texture, from), image.opaque);
  } else if (image.format == ImageFormat::rgb565 && narrow) {
    kernels().rgb565.copy(block_of<Pixel16>(surface, part), rows_of<Pixel16>(texture, from));
  } else if (image.format == ImageFormat::indexed8 && narrow) {
    (image.opaque ? copy_indexed : blend_indexed)(
        block_of<Pixel16>(surface, part), rows_of<std::uint8_t>(texture, from), image.palette);
  } else if (image.format == ImageFormat::runs_argb8888) {
    each_run<Pixel32>(texture, part, from, [&](const Rect& run, const Pixel32* argb, RunKind kind) {
      draw_argb(surface, run, {argb, 0}, kind == RunKind::opaque);
    });
  } else if (image.format == ImageFormat::runs_indexed8 && narrow) {
    // Another palette can make an opaque run translucent, so every pixel's alpha counts.
    each_run<std::uint8_t>(
        texture, part, from, [&](const Rect& run, const std::uint8_t* indices, RunKind) {
          blend_indexed(block_of<Pixel16>(surface, run), {indices, 0}, image.palette);
        });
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
  sampler_for(texture, format)(*this, texture, mapping, Parts(Trapezoid::of(part)));
}

}  // namespace kohaku
