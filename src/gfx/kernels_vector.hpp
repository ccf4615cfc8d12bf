// One source for SSE2, AVX2, NEON and WebAssembly SIMD, in the compilers' vector extensions.
//
// Everything here has internal linkage and calls nothing inline from elsewhere: the linker must not
// be able to pick a copy built for AVX2 on behalf of code that runs without it.
#pragma once

#include "kernels.hpp"

namespace kohaku::detail {
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces,misc-anonymous-namespace-in-header)

constexpr int vector_bytes = KOHAKU_VECTOR_BYTES;
using Lanes16 [[gnu::vector_size(vector_bytes)]] = Pixel16;

template <class Pixel>
constexpr int lanes = vector_bytes / sizeof(Pixel);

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
#define KOHAKU_ALPHA_BITS(lane) ((lane) % 2 * 0xFF00)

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
  const Lanes16 rest = 256 - weight;
  const Lanes16 low = (over & 255) * weight + (under & 255) * rest + 128;
  const Lanes16 high = (over >> 8) * weight + (under >> 8) * rest + 128;
  return low >> 8 | (high & 0xFF00) | Lanes16{KOHAKU_LANES(KOHAKU_ALPHA_BITS)};
}

template <class Pixel>
const KernelsFor<Pixel>& scalar_for() {
  if constexpr (sizeof(Pixel) == 2) {
    return scalar_kernels.rgb565;
  } else {
    return scalar_kernels.xrgb8888;
  }
}

/// Writes `vector_at(row, x, y)` across the block, which is at least a vector wide. The last vector
/// of a row overlaps the one before it, so it is worked out before anything is written.
template <class Pixel, class VectorAt>
void each_vector(Block<Pixel> to, VectorAt vector_at) {
  const int last = to.width - lanes<Pixel>;
  for (int y = 0; y < to.height; ++y, to.pixels += to.stride) {
    const Lanes16 tail = vector_at(to.pixels, last, y);
    for (int x = 0; x < last; x += lanes<Pixel>) store(to.pixels + x, vector_at(to.pixels, x, y));
    store(to.pixels + last, tail);
  }
}

template <class Pixel>
void fill(const Block<Pixel>& to, Pixel value) {
  if (to.width < lanes<Pixel>) return scalar_for<Pixel>().fill(to, value);
  Pixel repeated[lanes<Pixel>];
  for (Pixel& lane : repeated) lane = value;
  each_vector(to, [vector = load(repeated)](const Pixel*, int, int) { return vector; });
}

template <class Pixel>
void copy(const Block<Pixel>& to, Rows<Pixel> from) {
  if (to.width < lanes<Pixel>) return scalar_for<Pixel>().copy(to, from);
  each_vector(to,
              [=](const Pixel*, int x, int y) { return load(from.pixels + y * from.stride + x); });
}

template <class Pixel>
void blend_color(const Block<Pixel>& to, Pixel32 argb) {
  if (to.width < lanes<Pixel>) return scalar_for<Pixel>().blend_color(to, argb);
  Pixel32 repeated[lanes<Pixel>];
  for (Pixel32& lane : repeated) lane = argb;
  each_vector(to, [&](const Pixel* row, int x, int) { return blend_vector(row + x, repeated); });
}

template <class Pixel>
void blend_rows(const Block<Pixel>& to, Rows<Pixel32> from) {
  if (to.width < lanes<Pixel>) return scalar_for<Pixel>().blend(to, from);
  each_vector(to, [=](const Pixel* row, int x, int y) {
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

template <class Pixel>
constexpr KernelsFor<Pixel> table{fill<Pixel>, copy<Pixel>, blend_color<Pixel>, blend_rows<Pixel>};

constexpr Kernels vector_kernels{table<Pixel16>, table<Pixel32>, swap_bytes};

}  // namespace
}  // namespace kohaku::detail
