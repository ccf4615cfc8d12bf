// A buffer that holds one part of the canvas. Shapes paint on it in canvas pixels, and whatever
// falls outside its area is left out.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <kohaku/math/rect.hpp>
#include <kohaku/pack/image.hpp>
#include <span>

namespace kohaku {

enum class PixelFormat : std::uint8_t {
  rgb565,    ///< In a `uint16_t`.
  xrgb8888,  ///< 0xFFRRGGBB in a `uint32_t`.
  argb8888,  ///< For tools: it keeps alpha, and is slow.
};

[[nodiscard]] constexpr int bytes_per_pixel(PixelFormat format) {
  return format == PixelFormat::rgb565 ? 2 : 4;
}

/// Which pixels of an image to draw, and in what colours.
struct Texture {
  Image image;
  Rect source;  ///< Inside the image, and not empty. No pixel beyond it is ever read.
  Color tint = Color::white();
  bool smooth = false;  ///< Blend the four nearest pixels, not take the nearest.

  friend constexpr bool operator==(const Texture&, const Texture&) = default;
};

/// Mirrors, applied as Tiled does: first across the diagonal, then left to right, then top to
/// bottom.
struct Flips {
  bool x = false;
  bool y = false;
  bool diagonal = false;

  friend constexpr bool operator==(Flips, Flips) = default;
};

struct Surface {
  void* pixels = nullptr;  ///< The top left one of `area`.
  int stride = 0;          ///< Pixels from one row to the next.
  Rect area;
  PixelFormat format = PixelFormat::xrgb8888;

  template <class Pixel>
  [[nodiscard]] Pixel* at(int x, int y) const {
    return static_cast<Pixel*>(pixels) + (std::ptrdiff_t{y - area.y} * stride + (x - area.x));
  }
  [[nodiscard]] Color color_at(Point point) const;
  [[nodiscard]] Surface clipped(const Rect& clip) const;

  /// Sets every pixel, whatever was there.
  void clear(Color color) const;
  void fill(const Rect& rect, Color color) const;
  /// Blends a row of `Color::argb()` values, from `start` to the right.
  void blend_row(Point start, std::span<const std::uint32_t> argb) const;
  /// Stretches the texture over `target`.
  void draw(const Texture& texture, const Rect& target, Flips flips = {}) const;
};

/// The versions of the inner loops. All give the same pixels.
enum class KernelSet : std::uint8_t { scalar, vector128, vector256 };

/// For tests and benchmarks: by default the fastest is used. False if this machine lacks the set.
bool use_kernels(KernelSet set);

}  // namespace kohaku
