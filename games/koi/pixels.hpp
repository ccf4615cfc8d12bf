// What the pond's own shapes do to the pixels of either kind of canvas.
#pragma once

#include <cstdint>
#include <kohaku/gfx/surface.hpp>

namespace koi {

/// RGB565. With green moved to the upper half of a word, one product serves all three channels.
struct NarrowPixels {
  using Pixel = std::uint16_t;
  static constexpr int share_bits = 5;

  [[nodiscard]] static std::uint32_t ink(kohaku::Color color) { return spread(color.rgb565()); }
  [[gnu::always_inline]] static void mix(Pixel& pixel, std::uint32_t ink, std::uint32_t share) {
    const std::uint32_t under = spread(pixel);
    pixel = joined(under + (((ink - under) * share + halves) >> share_bits));
  }
  /// Keeps that share of the light, rounded up.
  [[gnu::always_inline]] static void dim(Pixel& pixel, std::uint32_t share) {
    pixel = joined((spread(pixel) * share + 0x03E0F81F) >> share_bits);
  }
  /// As `dim` by a half.
  [[gnu::always_inline]] static void halve(Pixel& pixel) {
    pixel = static_cast<Pixel>(pixel - (pixel >> 1U & 0x7BEF));
  }

 private:
  static constexpr std::uint32_t channels = 0x07E0F81F;
  static constexpr std::uint32_t halves = 0x02008010;

  [[gnu::always_inline]] static std::uint32_t spread(std::uint32_t pixel) {
    return (pixel | pixel << 16U) & channels;
  }
  [[gnu::always_inline]] static Pixel joined(std::uint32_t spread) {
    return static_cast<Pixel>((spread & channels) | (spread & channels) >> 16U);
  }
};

/// 8 bits to a channel, taken two at a time.
struct WidePixels {
  using Pixel = std::uint32_t;
  static constexpr int share_bits = 8;

  [[nodiscard]] static std::uint32_t ink(kohaku::Color color) {
    return color.with_alpha(UINT8_MAX).argb();
  }
  static void mix(Pixel& pixel, std::uint32_t ink, std::uint32_t share) {
    constexpr std::uint32_t even = 0x00FF00FF;
    const auto two = [&](unsigned shift) {
      return (ink >> shift & even) * share + (pixel >> shift & even) * (256 - share) + 0x00800080;
    };
    pixel = (two(0) >> 8U & even) | (two(8) & ~even);
  }
  static void dim(Pixel& pixel, std::uint32_t share) {
    constexpr std::uint32_t shade = 0xFF010C10;
    mix(pixel, shade, share < 256 ? 256 - share : 0);
  }
  static void halve(Pixel& pixel) { dim(pixel, 128); }
};

/// Calls `paint` with whichever of the two suits the surface.
template <class Paint>
void with_pixels_of(const kohaku::Surface& surface, const Paint& paint) {
  if (surface.format == kohaku::PixelFormat::rgb565) {
    paint(NarrowPixels());
  } else {
    paint(WidePixels());
  }
}

}  // namespace koi
