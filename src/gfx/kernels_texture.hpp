// The texture kernels, for AVX2: eight texels at a time.
#pragma once

#include <utility>

#include "kernels.hpp"
#include "lanes.hpp"

namespace kohaku::detail {
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces,misc-anonymous-namespace-in-header)

constexpr Signed32 ascending{0, 1, 2, 3, 4, 5, 6, 7};

inline Lanes32 everywhere(std::int32_t value) { return as<Lanes32>(Signed32{} + value); }

/// Finds the nearest texels of eight places, and holds them to the texture. Columns and rows go
/// side by side in 16 bits, so each step serves both.
class Nearest {
 public:
  Nearest(int width, int height, int stride)
      : last_(pairs(width - 1, height - 1)), steps_(pairs(1, stride)) {}

  [[nodiscard]] Lanes32 operator()(Lanes32 u, Lanes32 v) const {
    const __m256i places = _mm256_blend_epi16(as<__m256i>(u >> 16), as<__m256i>(v), 0xAA);
    const __m256i held = _mm256_min_epi16(_mm256_max_epi16(places, __m256i{}), last_);
    return as<Lanes32>(_mm256_madd_epi16(held, steps_));
  }

 private:
  static __m256i pairs(int column, int row) { return _mm256_set1_epi32(row << 16 | column); }

  __m256i last_;
  __m256i steps_;
};

/// Plain loads beat the gather instruction, which many processors run as microcode.
template <class Read>
[[gnu::always_inline]] inline Lanes32 read_each(Lanes32 indices, Read read) {
  // A load is cheaper than taking a lane out of a register, which the compiler would prefer.
  __asm__("" : "+m"(indices));
  const auto at = [&](int lane) { return static_cast<int>(read(indices[lane])); };
  const auto four_from = [&](int lane) {
    const __m128i two = _mm_insert_epi32(_mm_cvtsi32_si128(at(lane)), at(lane + 1), 1);
    return _mm_insert_epi32(_mm_insert_epi32(two, at(lane + 2), 2), at(lane + 3), 3);
  };
  return as<Lanes32>(_mm256_set_m128i(four_from(4), four_from(0)));
}

/// Mixes as `mix_spread` does. `through` is how much of the pixel stays, in 32nds.
inline void blend_spread(Pixel16* to, Lanes32 over, Lanes32 through) {
  __m128i pixels;
  __builtin_memcpy(&pixels, to, sizeof pixels);
  const Signed32 each_twice = 0x01000100 + ascending * 0x02020202;
  const __m256i doubled =
      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(pixels), as<__m256i>(each_twice));
  const Lanes32 under = as<Lanes32>(doubled) & spread_channels;
  const Lanes32 mixed =
      (over + (((under - over) * through + spread_halves) >> 5)) & spread_channels;
  const __m256i joined = _mm256_madd_epi16(as<__m256i>(mixed), _mm256_set1_epi16(1));
  pixels = _mm_packs_epi32(_mm256_castsi256_si128(joined), _mm256_extracti128_si256(joined, 1));
  __builtin_memcpy(to, &pixels, sizeof pixels);
}

inline void blend_argb(Pixel16* to, Lanes32 argb) {
  const Lanes32 over = (argb << 11 & 0x07E00000) | (argb >> 8 & 0xF800) | (argb >> 3 & 0x1F);
  blend_spread(to, over, 32 - (((argb >> 24) + 4) >> 3));
}

inline void blend_argb(Pixel32* to, Lanes32 argb) {
  store(to, blend_vector(as<Lanes16>(argb), load(to)));
}

// `paint` leaves the pixels alone in the lanes where `skipped` is all ones.

struct ArgbLanes {
  ArgbLanes(const Image& image, int corner)
      : pixels(static_cast<const Pixel32*>(image.pixels) + corner) {}

  template <class Pixel>
  void paint(Pixel* to, Lanes32 indices, Lanes32 skipped) const {
    blend_argb(to, read_each(indices, [&](auto index) { return pixels[index]; }) & ~skipped);
  }

  const Pixel32* pixels;
};

struct Indexed8Lanes {
  Indexed8Lanes(const Image& image, int corner)
      : pixels(static_cast<const std::uint8_t*>(image.pixels) + corner), palette(image.palette) {}

  void paint(Pixel16* to, Lanes32 indices, Lanes32 skipped) const {
    const Lanes32 packed =
        read_each(indices, [&](auto index) { return palette[pixels[index]].packed(); }) | skipped;
    // All ones mean too faint to show. They read as 31, and the comparison takes away -1.
    blend_spread(to, packed & spread_channels, (packed >> 27) - as<Lanes32>(packed == UINT32_MAX));
  }
  void paint(Pixel32* to, Lanes32 indices, Lanes32 skipped) const {
    const auto argb_at = [&](auto index) { return palette[pixels[index]].argb(); };
    blend_argb(to, read_each(indices, argb_at) & ~skipped);
  }

  const std::uint8_t* pixels;
  const PaletteEntry* palette;
};

/// A vector that would pass the surface's right side starts further left, and skips those lanes.
template <class Pixel, class Texels>
void sample(const Surface& surface, const Texture& texture, const Mapping& mapping, Parts parts) {
  const Rect& source = texture.source;
  const Texels texels(texture.image, source.y * texture.image.width + source.x);
  const Nearest nearest(source.width, source.height, texture.image.width);
  const Lanes32 u_per_x = everywhere(mapping.u.per_x);
  const Lanes32 v_per_x = everywhere(mapping.v.per_x);
  const Lanes32 u_per_y = everywhere(mapping.u.per_y);
  const Lanes32 v_per_y = everywhere(mapping.v.per_y);
  const int top = parts.first->top;
  Lanes32 u = everywhere(mapping.u.at(0, top));
  Lanes32 v = everywhere(mapping.v.at(0, top));
  const Span columns{surface.area.x, surface.area.x + surface.area.width};
  const int last_start = columns.right - 8;
  const std::ptrdiff_t stride = surface.stride;
  auto* pixels = static_cast<Pixel*>(surface.pixels);
  std::ptrdiff_t row = (top - surface.area.y) * stride - surface.area.x;
  for (; parts.first != parts.end; ++parts.first) {
    Trapezoid part = *parts.first;
    for (; part.top != part.bottom; row += stride, u += u_per_y, v += v_per_y) {
      const Span span = part.take_row(columns);
      for (int x = span.left; x < span.right; x += 8) {
        const int start = x < last_start ? x : last_start;
        const Signed32 xs = start + ascending;
        const auto steps = as<Lanes32>(xs);
        texels.paint(pixels + (row + start), nearest(u + steps * u_per_x, v + steps * v_per_x),
                     as<Lanes32>((xs < x) | (xs > span.right - 1)));
      }
    }
  }
}

inline void gather(Pixel32* to, int count, const Block<const Pixel32>& texels, Ramp u, Ramp v) {
  const Pixel32* pixels = texels.pixels;
  const int width = texels.width;
  const Nearest nearest(width, texels.height, static_cast<int>(texels.stride));
  Lanes32 us = u.start + as<Lanes32>(ascending) * u.step;
  Lanes32 vs = v.start + as<Lanes32>(ascending) * v.step;

  // Eight pixels of an enlarged row lie within eight texels, so one load has them all.
  if (v.step == 0 && u.step <= 0x10000 && u.start < 1U << 30U && width >= 8) {
    const Pixel32 last_first = nearest(Lanes32{}, vs)[0] + static_cast<Pixel32>(width - 8);
    for (int x = 0; x < count; x += 8, us += 8 * u.step) {
      const Lanes32 wanted = nearest(us, vs);
      const Pixel32 first = wanted[0] < last_first ? wanted[0] : last_first;
      store(to + x, as<Lanes16>(_mm256_permutevar8x32_epi32(as<__m256i>(load(pixels + first)),
                                                            as<__m256i>(wanted - first))));
    }
    return;
  }
  for (int x = 0; x < count; x += 8, us += 8 * u.step, vs += 8 * v.step) {
    const auto texel_at = [&](auto index) { return pixels[index]; };
    store(to + x, as<Lanes16>(read_each(nearest(us, vs), texel_at)));
  }
}

inline void copy_indexed(const Block<Pixel16>& block, Rows<std::uint8_t> from,
                         const PaletteEntry* palette) {
  Block<Pixel16> to = block;
  const auto copy_eight = [&](std::ptrdiff_t x) {
    const auto at = [&](int lane) { return palette[from.pixels[x + lane]].packed(); };
    // Left to itself, the compiler builds pairs and then spends as much again on joining them.
    __m128i eight = _mm_cvtsi32_si128(static_cast<int>(at(0)));
    [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
      ((eight = _mm_insert_epi16(eight, static_cast<short>(at(Lane)), Lane)), ...);
    }(std::integer_sequence<int, 1, 2, 3, 4, 5, 6, 7>());
    __builtin_memcpy(to.pixels + x, &eight, sizeof eight);
  };
  const std::ptrdiff_t last = to.width - 8;
  for (;; to.pixels += to.stride, from.pixels += from.stride) {
    for (std::ptrdiff_t x = 0; x < last; x += 8) copy_eight(x);
    copy_eight(last);
    if (--to.height == 0) return;
  }
}

template <class Pixel>
constexpr TextureKernels::Samplers samplers{sample<Pixel, ArgbLanes>, sample<Pixel, Indexed8Lanes>};

constexpr TextureKernels avx2_textures{gather, copy_indexed, samplers<Pixel16>, samplers<Pixel32>};

}  // namespace
}  // namespace kohaku::detail
