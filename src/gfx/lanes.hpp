// Pixels side by side, in the compilers' vector extensions, for SSE2, AVX2, NEON and WebAssembly.
//
// What is built on this has internal linkage, and calls only those inline functions from elsewhere
// that are `always_inline`: the linker must not be able to pick a copy built for AVX2 on behalf of
// code that runs without it.
#pragma once

#include <kohaku/pack/image.hpp>

#include "pixel.hpp"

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
inline Lanes16 blend_vector(Lanes16 over, Lanes16 under) {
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
inline Lanes16 blend_vector(Lanes16 over, Lanes16 under) {
  const Lanes16 alpha = __builtin_shufflevector(over, over, KOHAKU_LANES(KOHAKU_OWN_ODD)) >> 8;
  const Lanes16 weight = alpha + (alpha >> 7);
  // What each channel gains. That is right in its low eight bits, even where it is negative.
  const Lanes16 low = ((over & 255) - (under & 255)) * weight + 128;
  const Lanes16 high = ((over >> 8) - (under >> 8)) * weight + 128;
  const Lanes16 gain = low >> 8 | (high & Lanes16{KOHAKU_LANES(KOHAKU_GREEN_BITS)});
  return as<Lanes16>(as<Lanes8>(under) + as<Lanes8>(gain));
}
#endif

inline Lanes16 blend_vector(const Pixel32* to, const Pixel32* argb) {
  return blend_vector(load(argb), load(to));
}

inline Lanes16 mask_vector(const Pixel16* to, const Pixel16* from) {
  const Lanes16 over = load(from);
  return over == Image::clear_rgb565 ? load(to) : over;
}

inline Lanes16 mask_vector(const Pixel32* to, const Pixel32* from) {
  const auto over = as<Signed32>(load(from));
  return as<Lanes16>(over < 0 ? over : as<Signed32>(load(to)));
}

}  // namespace
}  // namespace kohaku::detail
