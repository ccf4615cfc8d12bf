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
  void (*swap_bytes)(Pixel16* pixels, std::size_t count);
  const TextureKernels* textures;  ///< Null where the vectors are too narrow to gain anything.
  bool paints_swapped = false;     ///< Whether that is quicker than `swap_bytes` afterwards.
};

/// The kernels for boards. They move a word at a time, and never at an address that is not aligned.
template <class Pixel>
struct Scalar {
  static void fill(const Block<Pixel>& to, Pixel value);
  static void copy(const Block<Pixel>& to, Rows<Pixel> from);
  static void copy_masked(const Block<Pixel>& to, Rows<Pixel> from);
  static void blend_color(const Block<Pixel>& to, Pixel32 argb);
  static void blend(const Block<Pixel>& to, Rows<Pixel32> from);

  static constexpr KernelsFor<Pixel> table{fill, copy, copy_masked, blend_color, blend};
};
extern template struct Scalar<Pixel16>;
extern template struct Scalar<Pixel32>;
void swap_bytes_by_words(Pixel16* pixels, std::size_t count);

#ifdef __OPTIMIZE_SIZE__
inline constexpr bool is_built_for_size = true;
#else
inline constexpr bool is_built_for_size = false;
#endif

inline constexpr Kernels scalar_kernels{Scalar<Pixel16>::table, Scalar<Pixel32>::table,
                                        swap_bytes_by_words, nullptr, !is_built_for_size};

#ifdef KOHAKU_VECTOR_KERNELS
inline constexpr bool has_vectors = true;
extern const Kernels vector128_kernels;
extern const Kernels vector256_kernels;

/// The set in use.
[[nodiscard]] const Kernels& kernels();
#else
inline constexpr bool has_vectors = false;

/// A board's compiler sees through this, so only the kernels that are called get linked.
[[nodiscard, gnu::always_inline]] constexpr const Kernels& kernels() { return scalar_kernels; }
#endif

[[nodiscard, gnu::always_inline]] inline const TextureKernels* texture_kernels() {
  return kernels().textures;
}

}  // namespace kohaku::detail
