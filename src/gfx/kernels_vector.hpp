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
  each_vector(to,
              [=](const Pixel*, auto x, auto y) { return load(from.pixels + y * from.stride + x); });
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
  const auto [pixels, stride, width, height] = texels;
  const Lanes32 ascending{0, 1, 2, 3, 4, 5, 6, 7};
  Lanes32 us = u.start + ascending * u.step;
  Lanes32 vs = v.start + ascending * v.step;
  for (int x = 0; x < count; x += 8, us += 8 * u.step, vs += 8 * v.step) {
    const Signed32 index = held(vs, height) * static_cast<int>(stride) + held(us, width);
    store(to + x, as<Lanes16>(_mm256_i32gather_epi32(reinterpret_cast<const int*>(pixels), as<__m256i>(index), 4)));
  }
}
#else
constexpr auto gather = nullptr;
#endif

template <class Pixel>
constexpr KernelsFor<Pixel> table{fill<Pixel>, copy<Pixel>, copy_masked<Pixel>, blend_color<Pixel>, blend_rows<Pixel>};

constexpr Kernels vector_kernels{table<Pixel16>, table<Pixel32>, swap_bytes, gather};

}  // namespace
}  // namespace kohaku::detail
