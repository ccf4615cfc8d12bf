#include "panel_stage.hpp"

#include <algorithm>
#include <array>

#include "../gfx/pixel.hpp"

namespace kohaku::detail {
namespace {

void convert(Pixel16 from, Pixel16& to) { to = from; }
void convert(Pixel32 from, Pixel32& to) { to = from; }
void convert(Pixel32 from, Pixel16& to) { to = to_rgb565(from); }
void convert(Pixel16 from, Pixel32& to) { to = Color::from_rgb565(from).argb(); }

template <class From, class To>
void convert_pixels(const Layout& layout, const Surface& canvas, const Surface& panel) {
  // Each panel column moves the same way through the canvas in every row, so that is worked out
  // once.
  constexpr int columns_at_once = 64;
  const Rect band = panel.area;
  const auto source = [&](int x, int y) {
    const Point shown = layout.to_canvas(Point{x, y});
    return canvas.at<const From>(shown.x, shown.y);
  };
  std::array<std::ptrdiff_t, columns_at_once> offsets{};
  for (int left = band.x; left < band.right(); left += columns_at_once) {
    const int count = std::min(columns_at_once, band.right() - left);
    const auto columns = std::span(offsets).first(static_cast<std::size_t>(count));
    int x = left;
    for (std::ptrdiff_t& offset : columns) offset = source(x++, band.y) - source(left, band.y);
    for (int y = band.y; y < band.bottom(); ++y) {
      const From* from = source(left, y);
      To* to = panel.at<To>(left, y);
      for (const std::ptrdiff_t offset : columns) convert(from[offset], *to++);
    }
  }
}

template <class From>
void convert_from(const Layout& layout, const Surface& canvas, const Surface& panel) {
  if (panel.format == PixelFormat::rgb565) {
    convert_pixels<From, Pixel16>(layout, canvas, panel);
  } else {
    convert_pixels<From, Pixel32>(layout, canvas, panel);
  }
}

}  // namespace

void convert_band(const Layout& layout, const Surface& canvas, const Surface& panel) {
  if (canvas.format == PixelFormat::rgb565) {
    convert_from<Pixel16>(layout, canvas, panel);
  } else {
    convert_from<Pixel32>(layout, canvas, panel);
  }
}

}  // namespace kohaku::detail
