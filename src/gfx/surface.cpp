#include <kohaku/gfx/surface.hpp>

#include "blocks.hpp"

namespace kohaku {

using detail::block_of;
using detail::kernels;
using detail::Pixel16;
using detail::Pixel32;

void detail::blend_block(const Surface& surface, const Rect& rect, Rows<Pixel32> argb) {
  if (surface.format == PixelFormat::rgb565) {
    kernels().rgb565.blend(block_of<Pixel16>(surface, rect), argb);
  } else if (surface.format == PixelFormat::xrgb8888) {
    kernels().xrgb8888.blend(block_of<Pixel32>(surface, rect), argb);
  } else {
    for (int y = 0; y < rect.height; ++y) {
      auto* row = surface.at<Pixel32>(rect.x, rect.y + y);
      const Pixel32* from = argb.pixels + y * argb.stride;
      for (int x = 0; x < rect.width; ++x) blend_keeping_alpha(row[x], from[x]);
    }
  }
}

Color Surface::color_at(Point point) const {
  if (!area.contains(point)) return Color::clear();
  return format == PixelFormat::rgb565 ? Color::from_rgb565(*at<Pixel16>(point.x, point.y))
                                       : Color::from_argb(*at<Pixel32>(point.x, point.y));
}

Surface Surface::clipped(const Rect& clip) const {
  const Rect part = area.intersection(clip);
  if (part.empty()) return {pixels, stride, {}, format};
  if (format == PixelFormat::rgb565) return {at<Pixel16>(part.x, part.y), stride, part, format};
  return {at<Pixel32>(part.x, part.y), stride, part, format};
}

void Surface::clear(Color color) const {
  if (area.empty()) return;
  if (format == PixelFormat::rgb565) {
    kernels().rgb565.fill(block_of<Pixel16>(*this, area), color.rgb565());
  } else {
    const Pixel32 alpha = format == PixelFormat::xrgb8888 ? detail::opaque_alpha : 0;
    kernels().xrgb8888.fill(block_of<Pixel32>(*this, area), color.argb() | alpha);
  }
}

void Surface::fill(const Rect& rect, Color color) const {
  const Surface part = clipped(rect);
  if (part.area.empty() || color.a == 0) return;
  if (color.a == UINT8_MAX) {
    part.clear(color);
  } else if (format == PixelFormat::rgb565) {
    kernels().rgb565.blend_color(block_of<Pixel16>(part, part.area), color.argb());
  } else if (format == PixelFormat::xrgb8888) {
    kernels().xrgb8888.blend_color(block_of<Pixel32>(part, part.area), color.argb());
  } else {
    const Pixel32 argb = color.argb();
    for (int x = part.area.x; x < part.area.right(); ++x) {
      detail::blend_block(part, {x, part.area.y, 1, part.area.height}, {&argb, 0});
    }
  }
}

void Surface::blend_row(Point start, std::span<const std::uint32_t> argb) const {
  const Rect row = area.intersection({start.x, start.y, static_cast<int>(argb.size()), 1});
  if (!row.empty()) detail::blend_block(*this, row, {argb.data() + (row.x - start.x), 0});
}

}  // namespace kohaku
