// The kernels for vectors of any width.
#pragma once

#include "kernels.hpp"
#include "lanes.hpp"

namespace kohaku::detail {
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces,misc-anonymous-namespace-in-header)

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

template <class Pixel>
constexpr KernelsFor<Pixel> table{fill<Pixel>, copy<Pixel>, copy_masked<Pixel>, blend_color<Pixel>,
                                  blend_rows<Pixel>};

}  // namespace
}  // namespace kohaku::detail
