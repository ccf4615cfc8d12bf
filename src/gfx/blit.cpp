#include "blit.hpp"

#include "blocks.hpp"
#include "brush.hpp"
#include "byte_order.hpp"
#include "sampler.hpp"
#include "stroke.hpp"

namespace kohaku {
namespace detail {
namespace {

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

/// Over all of the surface, which lies within the target.
void sample(const Surface& surface, const Texture& texture, const Rect& target, Flips flips) {
  if (is_swapped(surface.format)) {
    return paint_unswapped(surface,
                           [&](const Surface& native) { sample(native, texture, target, flips); });
  }
  const bool turned = flips.diagonal;
  const Mapping mapping{stretch(target, texture.source.width, !turned, turned ? flips.y : flips.x),
                        stretch(target, texture.source.height, turned, turned ? flips.x : flips.y)};
  sampler_for(texture, surface.format)(surface, texture, mapping,
                                       Parts(Trapezoid::of(surface.area)));
}

/// False if there is no quick way for that form and surface.
[[gnu::noinline]] bool blit(const Surface& surface, const Image& image, Point from, Flips flips) {
  if (is_16_bit(surface.format)) {
    Brush brush;
    if (!brush.load(image, surface.format, surface.area.area())) return false;
    brush.paint(static_cast<Pixel16*>(surface.pixels), surface.stride, surface.area.size(), from,
                flips, image.opaque);
    return true;
  }
  const Painters* painters = painters_for(image.format);
  if (flips != Flips() || painters == nullptr || painters->blit_32 == nullptr) return false;
  painters->blit_32(surface, image, from);
  return true;
}

void paint_argb(const Surface& surface, const Rect& part, Rows<Pixel32> from, bool opaque) {
  if (opaque) {
    kernels().xrgb8888.copy(block_of<Pixel32>(surface, part), from);
  } else {
    blend_block(surface, part, from);
  }
}

}  // namespace

void blit_argb8888(const Surface& surface, const Image& image, Point from) {
  const Rows<Pixel32> rows = rows_of<Pixel32>(image, from);
  if (image.format == ImageFormat::masked_argb8888) {
    kernels().xrgb8888.copy_masked(block_of<Pixel32>(surface, surface.area), rows);
  } else {
    paint_argb(surface, surface.area, rows, image.opaque);
  }
}

void blit_runs_argb8888(const Surface& surface, const Image& image, Point from) {
  const Rect& area = surface.area;
  each_run<Pixel32>(image, {from.x, from.y, area.width, area.height},
                    [&](const Rect& run, const Pixel32* argb, RunKind kind) {
                      paint_argb(surface, run.moved(area.x, area.y), {argb, 0},
                                 kind == RunKind::opaque);
                    });
}

void draw_texture(const Surface& surface, const Texture& texture, const Rect& target, Flips flips) {
  const Rect area = surface.area.intersection(target);
  if (area.empty()) return;
  const Surface part = part_of(surface, area);
  const Rect& source = texture.source;
  const bool is_plain =
      source.size() == target.size() && !flips.diagonal && texture.tint == Color::white();
  if (!is_plain ||
      !blit(part, texture.image, first_texel({source.x, source.y}, target, area, flips), flips)) {
    sample(part, texture, target, flips);
  }
}

}  // namespace detail

void Surface::draw(const Texture& texture, const Rect& target, Flips flips) const {
  detail::link_plain_painters();
  detail::draw_texture(*this, texture, target, flips);
}

}  // namespace kohaku
