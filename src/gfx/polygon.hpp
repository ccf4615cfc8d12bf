// Finds the pixels of a convex polygon: those whose centres are inside, or on a top or left edge.
// Polygons that share an edge neither overlap nor leave a gap, and the clip changes no pixel.
#pragma once

#include <array>
#include <cstdint>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/subpixel.hpp>
#include <kohaku/math/rect.hpp>
#include <span>

namespace kohaku::detail {

/// A row is empty where `left >= right`.
struct Span {
  int left;
  int right;
};

/// Consecutive rows, from `top` down.
struct Spans {
  int top;
  std::span<const Span> rows;
};

/// The pixels whose centres can lie inside.
[[nodiscard]] Rect pixel_bounds(std::span<const Subpixel> corners);

void scan_polygon(std::span<const Subpixel> corners, const Rect& clip,
                  FunctionRef<void(Spans)> paint);
void scan_rect(const Rect& rect, FunctionRef<void(Spans)> paint);

/// `rise / run` in 16.16, for a positive `run`. It stays in 32 bits where it can.
[[nodiscard]] inline std::int64_t slope_of(int rise, int run) {
  if (rise > -0x8000 && rise < 0x8000) return rise * 0x10000 / run;
  return std::int64_t{rise} * 0x10000 / run;
}

}  // namespace kohaku::detail
