// What blending means. Every kernel must give exactly these results.
#pragma once

#include <cstdint>
#include <kohaku/pack/color.hpp>

namespace kohaku::detail {

using Pixel16 = std::uint16_t;
using Pixel32 = std::uint32_t;
/// Two RGB565 pixels, for moving a word at a time.
using PixelPair [[gnu::may_alias]] = std::uint32_t;

inline constexpr Pixel32 opaque_alpha = 0xFF000000;

constexpr Pixel16 to_rgb565(Pixel32 argb) {
  return static_cast<Pixel16>((argb >> 8U & 0xF800U) | (argb >> 5U & 0x07E0U) |
                              (argb >> 3U & 0x1FU));
}

/// Alpha in 32nds.
constexpr std::uint32_t weight16(std::uint32_t alpha) { return (alpha + 4) >> 3U; }
/// Alpha in 256ths.
constexpr std::uint32_t weight32(std::uint32_t alpha) { return alpha + (alpha >> 7U); }

// With green moved to the upper half, one product serves all three channels.
inline constexpr std::uint32_t spread_channels = 0x07E0F81F;
inline constexpr std::uint32_t spread_halves = 0x02008010;

constexpr std::uint32_t spread(std::uint32_t rgb565, std::uint32_t channels = spread_channels) {
  return (rgb565 | rgb565 << 16U) & channels;
}

/// Each channel: (to * weight + from * (32 - weight) + 16) / 32.
[[gnu::always_inline]] constexpr Pixel16 mix_spread(std::uint32_t from, std::uint32_t to,
                                                    std::uint32_t weight,
                                                    std::uint32_t channels = spread_channels,
                                                    std::uint32_t halves = spread_halves) {
  const std::uint32_t mixed = (from + (((to - from) * weight + halves) >> 5U)) & channels;
  return static_cast<Pixel16>(mixed | mixed >> 16U);
}

constexpr Pixel16 mix16(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
  return mix_spread(spread(under), spread(over), weight);
}

/// Each channel, alpha too: (over * weight + under * (256 - weight) + 128) / 256.
constexpr Pixel32 mix32(Pixel32 under, Pixel32 over, std::uint32_t weight) {
  constexpr std::uint32_t even = 0x00FF00FF;
  constexpr std::uint32_t halves = 0x00800080;
  const std::uint32_t rest = 256 - weight;
  const std::uint32_t low = (over & even) * weight + (under & even) * rest + halves;
  const std::uint32_t high = (over >> 8U & even) * weight + (under >> 8U & even) * rest + halves;
  return (low >> 8U & even) | (high & ~even);
}

constexpr void blend(Pixel16& under, Pixel32 argb) {
  const std::uint32_t weight = weight16(argb >> 24U);
  if (weight == 0) return;
  under = weight == 32 ? to_rgb565(argb) : mix16(under, to_rgb565(argb), weight);
}

constexpr void blend(Pixel32& under, Pixel32 argb) {
  if (argb >> 24U != 0) under = mix32(under, argb, weight32(argb >> 24U)) | opaque_alpha;
}

/// For a target that keeps alpha. Over a clear pixel it gives `argb` exactly.
constexpr void blend_keeping_alpha(Pixel32& under, Pixel32 argb) {
  const std::uint32_t top = (argb >> 24U) * 255;
  const std::uint32_t bottom = (under >> 24U) * (255 - (argb >> 24U));
  if (top == 0) return;
  const std::uint32_t total = top + bottom;
  Pixel32 result = (total + 127) / 255 << 24U;
  for (unsigned shift = 0; shift < 24; shift += 8) {
    const std::uint32_t sum = (argb >> shift & 0xFFU) * top + (under >> shift & 0xFFU) * bottom;
    result |= (sum + total / 2) / total << shift;
  }
  under = result;
}

}  // namespace kohaku::detail
