// The inner loops of drawing. Each works on a block of rows, so that a call is paid for once a
// shape.
#pragma once

#include <cstddef>
#include <kohaku/pack/image.hpp>

#include "pixel.hpp"
#include "sampler.hpp"

#if defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)
#ifndef KOHAKU_SCALAR_KERNELS
#define KOHAKU_VECTOR_KERNELS
#endif
#endif

namespace kohaku::detail {

template <class Pixel>
struct Block {
  Pixel* pixels;
  std::ptrdiff_t stride;
  int width;
  int height;
};

template <class Pixel>
struct Rows {
  const Pixel* pixels;
  std::ptrdiff_t stride;
};

/// A coordinate in 16.16, and how far it moves from one pixel to the next.
struct Ramp {
  std::uint32_t start;
  std::uint32_t step;
};

template <class Pixel>
struct KernelsFor {
  void (*fill)(const Block<Pixel>& to, Pixel value);
  void (*copy)(const Block<Pixel>& to, Rows<Pixel> from);
  /// Leaves out the clear pixels of `masked_rgb565` or `masked_argb8888`.
  void (*copy_masked)(const Block<Pixel>& to, Rows<Pixel> from);
  void (*blend_color)(const Block<Pixel>& to, Pixel32 argb);
  void (*blend)(const Block<Pixel>& to, Rows<Pixel32> argb);
};

/// Loops that read a texel for each lane.
struct TextureKernels {
  static constexpr int narrowest = 8;
  static constexpr int largest_side = INT16_MAX;  ///< Of an image that is sampled.

  /// Reads the nearest texels, and may write on to the next multiple of eight.
  void (*gather)(Pixel32* to, int count, const Block<const Pixel32>& texels, Ramp u, Ramp v);
  /// For an opaque palette, and a block of `narrowest` pixels or more.
  void (*copy_indexed)(const Block<Pixel16>& to, Rows<std::uint8_t> from, const PaletteEntry*);

  /// Blend the nearest texels, with no tint, into a surface of `narrowest` pixels or more.
  struct Samplers {
    Sampler argb8888;
    Sampler indexed8;
  };
  Samplers onto_rgb565;
  Samplers onto_xrgb8888;
};

struct Kernels {
  KernelsFor<Pixel16> rgb565;
  KernelsFor<Pixel32> xrgb8888;
  /// `pixels` is aligned to four bytes.
  void (*swap_bytes)(Pixel16* pixels, std::size_t count);
  const TextureKernels* textures;  ///< Null where the vectors are too narrow to gain anything.
};

extern const Kernels scalar_kernels;
extern const Kernels vector128_kernels;
extern const Kernels vector256_kernels;

/// The set in use.
[[nodiscard]] const Kernels& kernels();

/// Those of the set in use. A board's compiler sees that there are none, and drops their callers.
[[nodiscard]] inline const TextureKernels* texture_kernels() {
#ifdef KOHAKU_VECTOR_KERNELS
  return kernels().textures;
#else
  return nullptr;
#endif
}

}  // namespace kohaku::detail
