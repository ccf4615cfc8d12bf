#include "polygon.hpp"

#include <algorithm>
#include <utility>

namespace kohaku::detail {
namespace {

constexpr int rows_at_once = 32;

/// Widens each row that the edge crosses to reach it.
void add_edge(Subpixel from, Subpixel to, int top, std::span<Span> rows) {
  if (from.y > to.y) std::swap(from, to);
  const int first = Subpixel::pixel_from(from.y);
  const int begin = std::max(first, top);
  const int end = std::min(Subpixel::pixel_from(to.y), top + static_cast<int>(rows.size()));
  if (begin >= end) return;

  // In 16.16 pixels, offset so that dropping the fraction gives `pixel_from`.
  const std::int64_t slope = slope_of(to.x - from.x, to.y - from.y);
  const int lead = first * Subpixel::per_pixel + Subpixel::half - from.y;
  const auto step = static_cast<std::uint32_t>(slope);
  std::uint32_t x = (static_cast<std::uint32_t>(from.x) << (16 - Subpixel::bits)) + 0x7FFF +
                    static_cast<std::uint32_t>(slope * lead >> Subpixel::bits) +
                    step * static_cast<std::uint32_t>(begin - first);
  for (Span& row :
       rows.subspan(static_cast<std::size_t>(begin - top), static_cast<std::size_t>(end - begin))) {
    const int pixel = static_cast<int>(x) >> 16;
    row.left = std::min(row.left, pixel);
    row.right = std::max(row.right, pixel);
    x += step;
  }
}

/// Calls `visit(top, rows)` down the rectangle, with every row set to `initial`.
template <class Visit>
void each_batch(const Rect& rect, Span initial, Visit visit) {
  if (rect.empty()) return;
  std::array<Span, rows_at_once> storage;  // NOLINT(*-member-init): only what is used is set
  for (int top = rect.y; top < rect.bottom(); top += rows_at_once) {
    const auto count = static_cast<std::size_t>(std::min(rows_at_once, rect.bottom() - top));
    const std::span<Span> rows = std::span(storage).first(count);
    std::ranges::fill(rows, initial);
    visit(top, rows);
  }
}

}  // namespace

Rect pixel_bounds(std::span<const Subpixel> corners) {
  Subpixel low = corners.front();
  Subpixel high = low;
  for (const Subpixel corner : corners) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  return Rect::between(Subpixel::pixel_from(low.x), Subpixel::pixel_from(low.y),
                       Subpixel::pixel_from(high.x), Subpixel::pixel_from(high.y));
}

void scan_polygon(std::span<const Subpixel> corners, const Rect& clip,
                  FunctionRef<void(Spans)> paint) {
  const Rect bounds = pixel_bounds(corners).intersection(clip);
  each_batch(bounds, {INT16_MAX, INT16_MIN}, [&](int top, std::span<Span> rows) {
    Subpixel from = corners.back();
    for (const Subpixel to : corners) add_edge(std::exchange(from, to), to, top, rows);
    for (Span& row : rows)
      row = {std::max(row.left, bounds.x), std::min(row.right, bounds.right())};
    paint({top, rows});
  });
}

void scan_rect(const Rect& rect, FunctionRef<void(Spans)> paint) {
  each_batch(rect, {rect.x, rect.right()},
             [&](int top, std::span<Span> rows) { paint({top, rows}); });
}

}  // namespace kohaku::detail
