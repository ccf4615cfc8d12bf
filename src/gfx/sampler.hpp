// Paints spans with a texture that is stretched, turned or bent.
#pragma once

#include <cstdint>
#include <kohaku/gfx/surface.hpp>

#include "polygon.hpp"

namespace kohaku::detail {

/// A quantity in 16.16 that changes evenly over the canvas. Its sums wrap, so that its value at a
/// pixel is the same from wherever a span starts.
struct Plane {
  /// Keeps a run of `Sampler` pixels from wrapping between its two ends.
  static constexpr std::int32_t steepest = 1 << 23;

  std::uint32_t origin = 0;  ///< At the centre of pixel (0, 0).
  std::int32_t per_x = 0;
  std::int32_t per_y = 0;

  /// The plane with these slopes that has `value` at `place`.
  [[nodiscard]] static Plane through(Subpixel place, std::int64_t value, std::int64_t per_x,
                                     std::int64_t per_y);

  [[nodiscard]] std::int32_t at(int x, int y) const {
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

/// The spans lie inside the surface.
void paint_texture(const Surface& surface, const Texture& texture, const Mapping& mapping,
                   Spans spans);

}  // namespace kohaku::detail
