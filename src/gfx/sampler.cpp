#include "sampler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "blocks.hpp"
#include "painters.hpp"
#include "texels.hpp"
#include "walk.hpp"

namespace kohaku::detail {
namespace {

/// Colours gathered before they are blended. A multiple of eight, for `TextureKernels::gather`.
constexpr int run_length = 64;

/// Calls `take(pixel, index)` with the nearest texel for each of one or more pixels.
template <class Pixel, class Take>
[[gnu::always_inline]] inline void each_nearest(Pixel* pixel, int count, Walk walk,
                                                const TextureExtent& extent, int stride,
                                                Take take) {
  const Pixel* end = pixel + count;
  if (extent.holds(walk, count)) {
    do {
      take(*pixel++, whole(walk.v) * stride + whole(walk.u));
      walk = walk.after(1);
    } while (pixel != end);
    return;
  }
  for (; pixel != end; walk = walk.after(1)) {
    take(*pixel++, extent.row(whole(walk.v)) * stride + extent.column(whole(walk.u)));
  }
}

/// The same for a walk that stays in one row of the texture.
template <class Pixel, class Take>
[[gnu::always_inline]] inline void each_along_row(Pixel* pixel, int count, Walk walk,
                                                  const TextureExtent& extent, int stride,
                                                  Take take) {
  const Pixel* end = pixel + count;
  const int start = extent.row(whole(walk.v)) * stride;
  const auto next = [&] { return start + whole(std::exchange(walk.u, walk.u + walk.du)); };
  if (extent.holds(walk, count)) [[likely]] {
    for (const Pixel* fours = pixel + (count & ~3); pixel != fours; pixel += 4) {
      take(pixel[0], next());
      take(pixel[1], next());
      take(pixel[2], next());
      take(pixel[3], next());
    }
  }
  while (pixel != end) take(*pixel++, start + extent.column(next() - start));
}

enum class Course : std::uint8_t { any, along_rows };

template <class Texels>
[[gnu::always_inline]] inline void paint_texel(const Texels& texels, Pixel16& pixel, int index) {
  texels.paint(pixel, index);
}

template <class Texels>
[[gnu::always_inline]] inline void paint_texel(const Texels& texels, Pixel32& pixel, int index) {
  const Pixel32 argb = texels.argb(index);
  if (argb >= opaque_alpha) {
    pixel = argb;
  } else {
    blend(pixel, argb);
  }
}

/// One pass straight into the pixels, which is what a board needs, and what suits short rows.
template <class Texels, Course TheCourse, class Pixel = Pixel16>
void paint_directly(const Surface& surface, const Texture& texture, const Mapping& shared_mapping,
                    Parts parts) {
  // Copies, which can stay in registers while pixels are written.
  const Mapping mapping = shared_mapping;
  const Texels texels(texture);
  const TextureExtent extent(texture, mapping, surface.area.width);
  const auto paint = [&](Pixel& pixel, int index) { paint_texel(texels, pixel, index); };
  // Columns count from the surface's left side, so that a row needs only one address.
  const int left = surface.area.x;
  const std::ptrdiff_t stride = surface.stride;
  Pixel* pixels = surface.at<Pixel>(left, parts.first->top);
  Walk row(mapping, left, parts.first->top);
  Trapezoid part = parts.first->moved_left(left);
  const Span columns{0, surface.area.width};
  for (const Pixel* last = pixels + (part.bottom - part.top - 1) * stride;; pixels += stride) {
    const Span span = part.take_row(columns);
    if (const int count = span.right - span.left; count > 0) {
      const Walk walk = row.after(span.left);
      if constexpr (TheCourse == Course::along_rows) {
        each_along_row(pixels + span.left, count, walk, extent, texels.stride, paint);
      } else {
        each_nearest(pixels + span.left, count, walk, extent, texels.stride, paint);
      }
    }
    if (pixels == last) [[unlikely]] {
      if (++parts.first == parts.end) return;
      part = parts.first->moved_left(left);
      last += (part.bottom - part.top) * stride;
    }
    row.u += static_cast<std::uint32_t>(mapping.u.per_y);
    row.v += static_cast<std::uint32_t>(mapping.v.per_y);
  }
}

/// The same where every pixel maps into the texture, which suits a `FlatPlace`. The rows of a bent
/// sprite's triangles are a few pixels long, so what counts is that all of this stays in registers.
template <class Texels>
KOHAKU_KEEP_ORDER void paint_inside(const Surface& surface, const Texture& texture,
                                    const Mapping& mapping, Parts parts) {
  const Texels texels(texture);
  const auto flat = [&](std::int32_t u, std::int32_t v) {
    return FlatPlace::of(static_cast<std::uint32_t>(u), static_cast<std::uint32_t>(v),
                         texels.stride);
  };
  const int left = surface.area.x;
  const int top = parts.first->top;
  const FlatPlace per_x = flat(mapping.u.per_x, mapping.v.per_x);
  const FlatPlace per_y = flat(mapping.u.per_y, mapping.v.per_y);
  FlatPlace row = flat(mapping.u.at(left, top), mapping.v.at(left, top));
  Pixel16* pixels = surface.at<Pixel16>(left, top);
  const std::ptrdiff_t stride = surface.stride;
  const int width = surface.area.width;
  while (true) {
    Trapezoid part = parts.first->moved_left(left);
    for (const Pixel16* last = pixels + (part.bottom - part.top - 1) * stride;; pixels += stride) {
      Span span = part.take_row({INT32_MIN, INT32_MAX});
      if (span.left < 0 || span.right > width) [[unlikely]] {
        span = {std::max(span.left, 0), std::min(span.right, width)};
      }
      if (span.left < span.right) [[likely]] {
        FlatPlace place = row.after(per_x, span.left);
        Pixel16* pixel = pixels + span.left;
        const Pixel16* const end = pixels + span.right;
        do {
          paint_place(texels, *pixel, place.index(texels.stride));
          place = place.after(per_x, 1);
        } while (++pixel != end);
      }
      row = row.after(per_y, 1);
      if (pixels == last) break;
    }
    if (++parts.first == parts.end) return;
    pixels += stride;
  }
}

template <class Texels, class Pixel = Pixel16>
void paint_along_best_course(const Surface& surface, const Texture& texture, const Mapping& mapping,
                             Parts parts) {
  const Sampler sample = mapping.v.per_x == 0 ? paint_directly<Texels, Course::along_rows, Pixel>
                                              : paint_directly<Texels, Course::any, Pixel>;
  sample(surface, texture, mapping, parts);
}

template <class Texels>
Pixel32 filtered(const Texels& texels, const TextureExtent& extent, const Walk& walk) {
  // In 256ths, from the centre of the texel above and to the left.
  const int u = (static_cast<std::int32_t>(walk.u) >> 8) - 128;
  const int v = (static_cast<std::int32_t>(walk.v) >> 8) - 128;
  const int left = extent.column(u >> 8);
  const int right = extent.column((u >> 8) + 1);
  const auto across = [&](int y) {
    const int start = extent.row(y) * texels.stride;
    return mix32(texels.argb(start + left), texels.argb(start + right),
                 static_cast<std::uint32_t>(u & 0xFF));
  };
  return mix32(across(v >> 8), across((v >> 8) + 1), static_cast<std::uint32_t>(v & 0xFF));
}

template <class Texels>
void gather(const Texture& texture, const TextureExtent& extent, Walk walk,
            std::span<Pixel32> colors) {
  const Texels texels(texture);
  const auto read = [&](Pixel32& color, int index) { color = texels.argb(index); };
  const auto count = static_cast<int>(colors.size());
  if (texture.smooth) {
    for (Pixel32& color : colors)
      color = filtered(texels, extent, std::exchange(walk, walk.after(1)));
  } else if (has_vectors && walk.dv == 0) {  // On a board, blending takes most of the time.
    each_along_row(colors.data(), count, walk, extent, texels.stride, read);
  } else {
    each_nearest(colors.data(), count, walk, extent, texels.stride, read);
  }
}

bool suits_vectors(const Texture& texture) {
  return texture_kernels() != nullptr && !texture.smooth &&
         std::max(texture.image.width, texture.image.height) <= TextureKernels::largest_side;
}

void gather_vectors(const Texture& texture, const TextureExtent& /*extent*/, Walk walk,
                    std::span<Pixel32> colors) {
  const ArgbTexels texels(texture);
  texture_kernels()->gather(
      colors.data(), static_cast<int>(colors.size()),
      {texels.pixels, texels.stride, texture.source.width, texture.source.height},
      {walk.u, walk.du}, {walk.v, walk.dv});
}

auto gatherer_for(const Texture& texture) {
  const Painters* painters = painters_for(texture.image.format);
  if (painters == nullptr) return gather<AnyTexels>;
  const bool is_argb = has_vectors && painters->samplers == &argb8888_samplers;
  return is_argb && suits_vectors(texture) ? gather_vectors : painters->samplers->gather;
}

/// Collects a run of colours, and has a kernel blend them.
void gather_and_blend_part(const Surface& surface, const Texture& texture, const Mapping& mapping,
                           Trapezoid part) {
  const auto gather_run = gatherer_for(texture);
  const TextureExtent extent(texture, mapping, run_length);
  const bool tinted = texture.tint != Color::white();
  // Nothing was painted under an opaque image, and a blend would keep the alpha that it finds
  // there.
  const bool replaces = surface.format == PixelFormat::xrgb8888 && texture.image.opaque &&
                        texture.tint.a == UINT8_MAX;
  // An enlarged upright image shows each of its rows several times.
  const bool rows_repeat = !texture.smooth && mapping.u.per_y == 0 && mapping.v.per_x == 0 &&
                           part.left.step == 0 && part.right.step == 0;
  std::array<Pixel32, run_length> storage;  // NOLINT(*-member-init): only what is used is set
  while (part.top < part.bottom) {
    const int y = part.top;
    const Span span = part.take_row({surface.area.x, surface.area.right()});
    while (rows_repeat && part.top < part.bottom &&
           mapping.v.at(0, part.top) >> 16 == mapping.v.at(0, y) >> 16) {
      ++part.top;
    }
    for (int x = span.left; x < span.right; x += run_length) {
      const int count = std::min(run_length, span.right - x);
      const auto colors = std::span(storage).first(static_cast<std::size_t>(count));
      gather_run(texture, extent, Walk(mapping, x, y), colors);
      if (tinted) {
        for (Pixel32& color : colors) color = (Color::from_argb(color) * texture.tint).argb();
      }
      const Rect block{x, y, count, part.top - y};
      if (replaces) {
        kernels().xrgb8888.copy(block_of<Pixel32>(surface, block), {colors.data(), 0});
      } else {
        blend_block(surface, block, {colors.data(), 0});
      }
    }
  }
}

void gather_and_blend(const Surface& surface, const Texture& texture, const Mapping& mapping,
                      Parts parts) {
  for (const Trapezoid& part : std::span(parts.first, parts.end)) {
    gather_and_blend_part(surface, texture, mapping, part);
  }
}

}  // namespace

const Samplers rgb565_samplers{gather<Rgb565Texels>, paint_along_best_course<Rgb565Texels>,
                               paint_along_best_course<Rgb565Texels>};
const Samplers masked_rgb565_samplers{gather<MaskedRgb565Texels>, nullptr,
                                      paint_directly<MaskedRgb565Texels, Course::any>};
const Samplers argb8888_samplers{gather<ArgbTexels>, nullptr, nullptr};
const Samplers indexed8_samplers{gather<Indexed8Texels>,
                                 paint_along_best_course<OpaqueIndexed8Texels>,
                                 paint_directly<Indexed8Texels, Course::any>};
const Samplers indexed4_samplers{gather<Indexed4Texels>,
                                 paint_directly<Indexed4Texels, Course::any>,
                                 paint_directly<Indexed4Texels, Course::any>};
const Samplers runs_samplers{gather<RunTexels>, nullptr, nullptr};

Sampler sampler_for(const Texture& texture, PixelFormat target) {
  if (texture.smooth || texture.tint != Color::white()) return gather_and_blend;
#ifdef KOHAKU_VECTOR_KERNELS  // Boards have no such canvas, and no flash to spare.
  if (target == PixelFormat::xrgb8888 && texture.image.format == ImageFormat::indexed8) {
    return paint_along_best_course<Indexed8Texels, Pixel32>;
  }
#endif
  const Painters* painters = painters_for(texture.image.format);
  if (target != PixelFormat::rgb565 || painters == nullptr) return gather_and_blend;
  const Sampler direct =
      texture.image.opaque ? painters->samplers->opaque : painters->samplers->any;
  return direct != nullptr ? direct : gather_and_blend;
}

Sampler slanted_sampler_for(const Texture& texture, const Surface& surface) {
  if (suits_vectors(texture) && !texture.image.opaque && texture.tint == Color::white() &&
      surface.area.width >= TextureKernels::narrowest && surface.format != PixelFormat::argb8888) {
    const TextureKernels* vectors = texture_kernels();
    const auto& onto =
        surface.format == PixelFormat::rgb565 ? vectors->onto_rgb565 : vectors->onto_xrgb8888;
    const ImageFormat format = texture.image.format;
    if (format == ImageFormat::indexed8) return onto.indexed8;
    if (format == ImageFormat::argb8888 || format == ImageFormat::masked_argb8888) {
      return onto.argb8888;
    }
  }
  return sampler_for(texture, surface.format);
}

Sampler without_checks(Sampler sampler, const Texture& texture) {
  // Only the form in which sprites are usually bent is worth the flash.
  const Sampler usual = paint_directly<Indexed8Texels, Course::any>;
  return sampler == usual && FlatPlace::suits(texture) ? paint_inside<Indexed8Texels> : sampler;
}

}  // namespace kohaku::detail
