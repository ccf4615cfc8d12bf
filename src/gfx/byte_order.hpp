// Most panels take an RGB565 pixel's high byte first. Swapping a band's bytes once it is painted
// costs a board as much as painting it, so the commonest shapes paint them swapped to begin with.
// Only the engine's own shapes ever see such a surface.
#pragma once

#include <cstdint>
#include <kohaku/gfx/surface.hpp>

#include "kernels.hpp"

namespace kohaku::detail {

// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): games must not come to use it
inline constexpr auto swapped_rgb565 = static_cast<PixelFormat>(UINT8_MAX);

[[nodiscard]] constexpr bool is_16_bit(PixelFormat format) {
  return format == PixelFormat::rgb565 || format == swapped_rgb565;
}

/// A build for size does without swapped surfaces, and so without their painters.
[[nodiscard, gnu::always_inline]] constexpr bool is_swapped(PixelFormat format) {
  return !is_built_for_size && format == swapped_rgb565;
}

/// `Surface::clipped`, for a rectangle that lies inside.
[[nodiscard, gnu::always_inline]] inline Surface part_of(const Surface& surface, const Rect& part) {
  const std::ptrdiff_t pixel =
      std::ptrdiff_t{part.y - surface.area.y} * surface.stride + (part.x - surface.area.x);
  return {static_cast<std::byte*>(surface.pixels) + pixel * (is_16_bit(surface.format) ? 2 : 4),
          surface.stride, part, surface.format};
}

/// The colour as a surface of either byte order holds it.
[[nodiscard]] inline Pixel16 pixel_of(Color color, PixelFormat format) {
  const Pixel16 pixel = color.rgb565();
  return format == swapped_rgb565 ? static_cast<Pixel16>(pixel << 8U | pixel >> 8U) : pixel;
}

// The two orders. `put` takes the low half of its word.

struct NativeOrder {
  [[gnu::always_inline]] static Pixel16 get(const Pixel16* at) { return *at; }
  [[gnu::always_inline]] static void put(Pixel16* at, std::uint32_t pixel) {
    *at = static_cast<Pixel16>(pixel);
  }
};

struct SwappedOrder {
  [[gnu::always_inline]] static Pixel16 get(const Pixel16* at) {
    return static_cast<Pixel16>(*at << 8U | *at >> 8U);
  }
  [[gnu::always_inline]] static void put(Pixel16* at, std::uint32_t pixel) {
#if defined(__arm__)
    __asm__("rev16 %0, %0" : "+l"(pixel));  // GCC would first clear the high half
    *at = static_cast<Pixel16>(pixel);
#else
    auto* bytes = reinterpret_cast<std::uint8_t*>(at);
    bytes[1] = static_cast<std::uint8_t>(pixel);
    bytes[0] = static_cast<std::uint8_t>(pixel >> 8U);
#endif
  }
};

/// Swaps the bytes of each of its pixels.
void swap_bytes(const Surface& surface);

/// Lets a painter that knows only the machine's byte order paint on a swapped surface.
template <class Paint>
void paint_unswapped(Surface surface, Paint paint) {
  surface.format = PixelFormat::rgb565;
  swap_bytes(surface);
  paint(surface);
  swap_bytes(surface);
}

}  // namespace kohaku::detail
