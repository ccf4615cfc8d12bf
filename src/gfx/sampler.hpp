// Paints with a texture that is stretched, turned or bent.
#pragma once

#include <cstdint>
#include <kohaku/gfx/surface.hpp>

#include "polygon.hpp"

namespace kohaku::detail {

/// A quantity in 16.16 that changes evenly over the canvas. Its sums wrap, so that its value at a
/// pixel is the same from wherever a span starts.
struct Plane {
  /// Keeps a run of up to 256 pixels from wrapping between its two ends.
  static constexpr std::int32_t steepest = 1 << 23;

  std::uint32_t origin = 0;  ///< At the centre of pixel (0, 0).
  std::int32_t per_x = 0;
  std::int32_t per_y = 0;

  /// The plane with these slopes that has `value` at `place`.
  [[nodiscard]] static Plane through(Subpixel place, std::int64_t value, std::int64_t per_x,
                                     std::int64_t per_y) {
    return Plane{static_cast<std::uint32_t>(value), limited(per_x), limited(per_y)}.moved_to(place);
  }
  /// The plane that has this one's `origin` at `place`.
  [[nodiscard, gnu::always_inline]] Plane moved_to(Subpixel place) const {
    // Whole pixels and their fractions go separately, which needs no wide product.
    const Subpixel back{Subpixel::half - place.x, Subpixel::half - place.y};
    constexpr int fraction = Subpixel::per_pixel - 1;
    const std::int32_t rest = per_x * (back.x & fraction) + per_y * (back.y & fraction);
    const std::int32_t whole = at(back.x >> Subpixel::bits, back.y >> Subpixel::bits);
    return {static_cast<std::uint32_t>(whole) + static_cast<std::uint32_t>(rest >> Subpixel::bits),
            per_x, per_y};
  }
  [[nodiscard]] static std::int32_t limited(std::int64_t slope) {
    if (slope >= -steepest && slope <= steepest) return static_cast<std::int32_t>(slope);
    return slope < 0 ? -steepest : steepest;
  }

  [[nodiscard, gnu::always_inline]] std::int32_t at(int x, int y) const {
    return static_cast<std::int32_t>(
        origin + static_cast<std::uint32_t>(per_x) * static_cast<std::uint32_t>(x) +
        static_cast<std::uint32_t>(per_y) * static_cast<std::uint32_t>(y));
  }

  friend bool operator==(const Plane&, const Plane&) = default;
};

/// From canvas pixels to pixels of the texture, counted from its source's corner.
struct Mapping {
  Plane u;
  Plane v;

  friend bool operator==(const Mapping&, const Mapping&) = default;
};

/// Paints parts of the surface with the texture.
using Sampler = void (*)(const Surface&, const Texture&, const Mapping&, Parts);

class TextureExtent;
struct Walk;

/// Those of one form of image.
struct Samplers {
  /// Reads the colours along a walk, for any surface and style.
  void (*gather)(const Texture&, const TextureExtent&, Walk, std::span<std::uint32_t> colors);
  // These paint straight onto RGB565, with no tint or smoothing. They may be null.
  Sampler opaque;
  Sampler any;
};

extern const Samplers rgb565_samplers;
extern const Samplers masked_rgb565_samplers;
extern const Samplers argb8888_samplers;
extern const Samplers indexed8_samplers;
extern const Samplers indexed4_samplers;
extern const Samplers runs_samplers;

/// The fastest for that pair. A shape of many parts asks once.
[[nodiscard]] Sampler sampler_for(const Texture& texture, PixelFormat target);
/// The same for a shape that is turned or bent, on a surface whose pixels are all set.
[[nodiscard]] Sampler slanted_sampler_for(const Texture& texture, const Surface& surface);
/// What does the sampler's work faster where every pixel is known to map into the texture.
[[nodiscard]] Sampler without_checks(Sampler sampler, const Texture& texture);

}  // namespace kohaku::detail
