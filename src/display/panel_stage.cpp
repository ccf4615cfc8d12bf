#include "panel_stage.hpp"

#include <algorithm>
#include <array>

#include "../gfx/byte_order.hpp"

namespace kohaku::detail {
namespace {

void convert(Pixel16 from, Pixel16& to) { to = from; }
void convert(Pixel32 from, Pixel32& to) { to = from; }
void convert(Pixel32 from, Pixel16& to) { to = to_rgb565(from); }
void convert(Pixel16 from, Pixel32& to) { to = Color::from_rgb565(from).argb(); }

/// Each offset is the way in bytes from `from` to the next pixel of the row.
template <class From, class To>
void convert_row(const std::byte* from, std::span<const std::ptrdiff_t> offsets, void* row) {
  auto* to = static_cast<To*>(row);
  for (const std::ptrdiff_t offset : offsets)
    convert(*reinterpret_cast<const From*>(from + offset), *to++);
}

[[gnu::noinline]] std::byte* address_of(const Surface& surface, Point pixel) {
  return static_cast<std::byte*>(part_of(surface, {pixel.x, pixel.y, 1, 1}).pixels);
}

}  // namespace

void convert_band(const Layout& layout, const Surface& canvas, const Surface& panel) {
  const bool to_narrow = panel.format == PixelFormat::rgb565;
  const auto from_narrow =
      to_narrow ? convert_row<Pixel16, Pixel16> : convert_row<Pixel16, Pixel32>;
  const auto from_wide = to_narrow ? convert_row<Pixel32, Pixel16> : convert_row<Pixel32, Pixel32>;
  const auto convert = canvas.format == PixelFormat::rgb565 ? from_narrow : from_wide;
  const auto source = [&](int x, int y) {
    return address_of(canvas, layout.to_canvas(Point{x, y}));
  };

  // Each panel column moves the same way through the canvas in every row, so that is worked out
  // once.
  constexpr int columns_at_once = 64;
  const Rect band = panel.area;
  std::array<std::ptrdiff_t, columns_at_once> offsets;  // NOLINT(*-member-init): set before use
  for (int left = band.x; left < band.right(); left += columns_at_once) {
    const int count = std::min(columns_at_once, band.right() - left);
    const auto columns = std::span(offsets).first(static_cast<std::size_t>(count));
    const std::byte* first = source(left, band.y);
    int x = left;
    for (std::ptrdiff_t& offset : columns) offset = source(x++, band.y) - first;
    for (int y = band.y; y < band.bottom(); ++y)
      convert(source(left, y), columns, address_of(panel, {left, y}));
  }
}

}  // namespace kohaku::detail
