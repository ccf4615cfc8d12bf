// One source for SSE2, AVX2, NEON and WebAssembly SIMD, in the compilers' vector extensions.
//
// Everything here has internal linkage and calls nothing inline from elsewhere: the linker must not
// be able to pick a copy built for AVX2 on behalf of code that runs without it.
#pragma once

#include "kernels.hpp"

#if KOHAKU_VECTOR_BYTES == 32
#include <immintrin.h>
#endif

namespace kohaku::detail {
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces,misc-anonymous-namespace-in-header)

constexpr int vector_bytes = KOHAKU_VECTOR_BYTES;
using Lanes8 [[gnu::vector_size(vector_bytes)]] = std::uint8_t;
using Lanes16 [[gnu::vector_size(vector_bytes)]] = Pixel16;
using Lanes32 [[gnu::vector_size(vector_bytes)]] = Pixel32;
using Signed32 [[gnu::vector_size(vector_bytes)]] = std::int32_t;

template <class Pixel>
constexpr int lanes = vector_bytes / sizeof(Pixel);

template <class To, class From>
To as(From vector) {
  return __builtin_bit_cast(To, vector);
}

inline Lanes16 load(const void* from) {
  Lanes16 value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
}

inline void store(void* to, Lanes16 value) { __builtin_memcpy(to, &value, sizeof value); }

// The halves of 32-bit pixels: green and blue in the even lanes, alpha and red in the odd ones.
#if KOHAKU_VECTOR_BYTES == 16
#define KOHAKU_LANES(pick) pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7)
#else
#define KOHAKU_LANES(pick)                                                                  \
  pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7), pick(8), pick(9), \
      pick(10), pick(11), pick(12), pick(13), pick(14), pick(15)
#endif
#define KOHAKU_EVEN(lane) (2 * (lane))
#define KOHAKU_ODD(lane) (2 * (lane) + 1)
#define KOHAKU_OWN_ODD(lane) ((lane) | 1)
#define KOHAKU_GREEN_BITS(lane) ((lane) % 2 == 0 ? 0xFF00 : 0)

/// As many source pixels as there are target pixels in a vector.
inline Lanes16 blend_vector(const Pixel16* to, const Pixel32* argb) {
  const Lanes16 first = load(argb);
  const Lanes16 second = load(argb + lanes<Pixel32>);
  const Lanes16 green_blue = __builtin_shufflevector(first, second, KOHAKU_LANES(KOHAKU_EVEN));
  const Lanes16 alpha_red = __builtin_shufflevector(first, second, KOHAKU_LANES(KOHAKU_ODD));
  const Lanes16 weight = ((alpha_red >> 8) + 4) >> 3;
  const auto mix = [&](Lanes16 under, Lanes16 over) {
    return ((under << 5) + (over - under) * weight + 16) >> 5;
  };
  const Lanes16 under = load(to);
  return mix(under >> 11, alpha_red >> 3 & 31) << 11 | mix(under >> 5 & 63, green_blue >> 10) << 5 |
         mix(under & 31, green_blue >> 3 & 31);
}

#if KOHAKU_VECTOR_BYTES == 32
/// A quarter fewer instructions than below, through two that the compilers do not find.
inline Lanes16 blend_vector(const Pixel32* to, const Pixel32* argb) {
  const Lanes16 over = load(argb);
  const Lanes16 under = load(to);
  const auto pick = [](Lanes16 bytes, Pixel32 places) {
    const Lanes32 of_each_pixel = places + Lanes32{0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101;
    return as<Lanes16>(_mm256_shuffle_epi8(as<__m256i>(bytes), as<__m256i>(of_each_pixel)));
  };
  // -128 * alpha - (alpha & 128), which is -128 times the weight.
  const __m256i weight = _mm256_maddubs_epi16(as<__m256i>(pick(over, 0x03030303) & 0x80FF),
                                              as<__m256i>(Lanes16{} + 0xFF80));
  const auto gain = [&](Lanes16 lead) {
    return as<Lanes16>(_mm256_mulhrs_epi16(as<__m256i>(lead), weight));
  };
  constexpr Pixel32 only_green = 0x80800080;
  return under + gain((under & 255) - (over & 255)) +
         pick(gain((under >> 8) - (over >> 8)), only_green);
}
#else
inline Lanes16 blend_vector(const Pixel32* to, const Pixel32* argb) {
  const Lanes16 over = load(argb);
  const Lanes16 under = load(to);
  const Lanes16 alpha = __builtin_shufflevector(over, over, KOHAKU_LANES(KOHAKU_OWN_ODD)) >> 8;
  const Lanes16 weight = alpha + (alpha >> 7);
  // What each channel gains. That is right in its low eight bits, even where it is negative.
  const Lanes16 low = ((over & 255) - (under & 255)) * weight + 128;
  const Lanes16 high = ((over >> 8) - (under >> 8)) * weight + 128;
  const Lanes16 gain = low >> 8 | (high & Lanes16{KOHAKU_LANES(KOHAKU_GREEN_BITS)});
  return as<Lanes16>(as<Lanes8>(under) + as<Lanes8>(gain));
}
#endif

inline Lanes16 mask_vector(const Pixel16* to, const Pixel16* from) {
  const Lanes16 over = load(from);
  return over == Image::clear_rgb565 ? load(to) : over;
}

inline Lanes16 mask_vector(const Pixel32* to, const Pixel32* from) {
  const auto over = as<Signed32>(load(from));
  return as<Lanes16>(over < 0 ? over : as<Signed32>(load(to)));
}

/// For what is narrower than a vector.
constexpr const Kernels& narrower = vector_bytes == 32 ? vector128_kernels : scalar_kernels;

template <class Pixel>
const KernelsFor<Pixel>& narrower_for() {
  if constexpr (sizeof(Pixel) == 2) {
    return narrower.rgb565;
  } else {
    return narrower.xrgb8888;
  }
}

/// Writes `vector_at(row, x, y)` across the block, which is at least a vector wide. The last vector
/// of a row overlaps the one before it, so it is worked out before anything is written.
template <class Pixel, class VectorAt>
void each_vector(Block<Pixel> to, VectorAt vector_at) {
  const std::ptrdiff_t last = to.width - lanes<Pixel>;
  for (std::ptrdiff_t y = 0; y < to.height; ++y, to.pixels += to.stride) {
    const Lanes16 tail = vector_at(to.pixels, last, y);
    for (std::ptrdiff_t x = 0; x < last; x += lanes<Pixel>) {
      store(to.pixels + x, vector_at(to.pixels, x, y));
    }
    store(to.pixels + last, tail);
  }
}

template <class Pixel>
void fill(const Block<Pixel>& to, Pixel value) {
  if (to.width < lanes<Pixel>) return narrower_for<Pixel>().fill(to, value);
  Pixel repeated[lanes<Pixel>];
  for (Pixel& lane : repeated) lane = value;
  each_vector(to, [vector = load(repeated)](const Pixel*, auto, auto) { return vector; });
}

template <class Pixel>
void copy(const Block<Pixel>& to, Rows<Pixel> from) {
  if (to.width < lanes<Pixel>) return narrower_for<Pixel>().copy(to, from);
  each_vector(
      to, [=](const Pixel*, auto x, auto y) { return load(from.pixels + y * from.stride + x); });
}

template <class Pixel>
void copy_masked(const Block<Pixel>& to, Rows<Pixel> from) {
  if (to.width < lanes<Pixel>) return narrower_for<Pixel>().copy_masked(to, from);
  each_vector(to, [=](const Pixel* row, auto x, auto y) {
    return mask_vector(row + x, from.pixels + y * from.stride + x);
  });
}

template <class Pixel>
void blend_color(const Block<Pixel>& to, Pixel32 argb) {
  if (to.width < lanes<Pixel>) return narrower_for<Pixel>().blend_color(to, argb);
  Pixel32 repeated[lanes<Pixel>];
  for (Pixel32& lane : repeated) lane = argb;
  each_vector(to, [&](const Pixel* row, auto x, auto) { return blend_vector(row + x, repeated); });
}

template <class Pixel>
void blend_rows(const Block<Pixel>& to, Rows<Pixel32> from) {
  if (to.width < lanes<Pixel>) return narrower_for<Pixel>().blend(to, from);
  each_vector(to, [=](const Pixel* row, auto x, auto y) {
    return blend_vector(row + x, from.pixels + y * from.stride + x);
  });
}

inline void swap_bytes(Pixel16* pixels, std::size_t count) {
  for (; count >= lanes<Pixel16>; count -= lanes<Pixel16>, pixels += lanes<Pixel16>) {
    const Lanes16 vector = load(pixels);
    store(pixels, vector << 8 | vector >> 8);
  }
  scalar_kernels.swap_bytes(pixels, count);
}

#if KOHAKU_VECTOR_BYTES == 32
inline void gather(Pixel32* to, int count, const Block<const Pixel32>& texels, Ramp u, Ramp v) {
  const auto held = [](Lanes32 place, int size) {
    const Signed32 whole = as<Signed32>(place) >> 16;
    const Signed32 last = Signed32{} + (size - 1);
    const Signed32 positive = whole < 0 ? Signed32{} : whole;
    return positive < last ? positive : last;
  };
  const Pixel32* pixels = texels.pixels;
  const auto stride = static_cast<int>(texels.stride);
  const int width = texels.width;
  const int height = texels.height;
  const Lanes32 ascending{0, 1, 2, 3, 4, 5, 6, 7};
  const Lanes32 first_us = u.start + ascending * u.step;
  const Lanes32 first_vs = v.start + ascending * v.step;
  const auto columns = [&](int x) {
    return held(first_us + u.step * static_cast<Pixel32>(x), width);
  };
  const auto rows = [&](int x) {
    return held(first_vs + v.step * static_cast<Pixel32>(x), height) * stride;
  };

  // Eight pixels of an enlarged row lie within eight texels, so one load has them all.
  if (v.step == 0 && u.step <= 0x10000 && u.start < 1U << 30U && width >= 8) {
    const Pixel32* row = pixels + rows(0)[0];
    for (int x = 0; x < count; x += 8) {
      const Signed32 wanted = columns(x);
      const int first = wanted[0] < width - 8 ? wanted[0] : width - 8;
      store(to + x, as<Lanes16>(_mm256_permutevar8x32_epi32(as<__m256i>(load(row + first)),
                                                            as<__m256i>(wanted - first))));
    }
    return;
  }
  // Plain loads beat the gather instruction, which many processors run as microcode.
  for (int x = 0; x < count; x += 8) store(to + x, as<Lanes16>(rows(x) + columns(x)));
  for (Pixel32* eight = to; eight < to + count; eight += 8) {
    const auto texel = [&](int lane) {
      return _mm256_set1_epi32(static_cast<int>(pixels[eight[lane]]));
    };
    const __m256i low = _mm256_blend_epi32(_mm256_blend_epi32(texel(0), texel(1), 0x02),
                                           _mm256_blend_epi32(texel(2), texel(3), 0x08), 0x0C);
    const __m256i high = _mm256_blend_epi32(_mm256_blend_epi32(texel(4), texel(5), 0x20),
                                            _mm256_blend_epi32(texel(6), texel(7), 0x80), 0xC0);
    store(eight, as<Lanes16>(_mm256_blend_epi32(low, high, 0xF0)));
  }
}
#else
constexpr auto gather = nullptr;
#endif

template <class Pixel>
constexpr KernelsFor<Pixel> table{fill<Pixel>, copy<Pixel>, copy_masked<Pixel>, blend_color<Pixel>,
                                  blend_rows<Pixel>};

constexpr Kernels vector_kernels{table<Pixel16>, table<Pixel32>, swap_bytes, gather};

}  // namespace
}  // namespace kohaku::detail
