#include <kohaku/gfx/surface.hpp>

#include "blocks.hpp"
#include "byte_order.hpp"

namespace kohaku {

using detail::block_of;
using detail::kernels;
using detail::Pixel16;
using detail::Pixel32;

namespace {

/// Rows with no gap between them are quicker as one.
detail::Block<Pixel16> joined_rows(const detail::Block<Pixel16>& block) {
  if (block.stride != block.width) return block;
  const int count = block.width * block.height;
  return {block.pixels, count, count, 1};
}

}  // namespace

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

void detail::swap_bytes(const Surface& surface) {
  const Block<Pixel16> block = joined_rows(block_of<Pixel16>(surface, surface.area));
  for (int y = 0; y < block.height; ++y) {
    kernels().swap_bytes(block.pixels + y * block.stride, static_cast<std::size_t>(block.width));
  }
}

Surface Surface::clipped(const Rect& clip) const {
  const Rect part = area.intersection(clip);
  return part.empty() ? Surface{pixels, stride, {}, format} : detail::part_of(*this, part);
}

void Surface::clear(Color color) const {
  if (area.empty()) return;
  if (detail::is_16_bit(format)) {
    kernels().rgb565.fill(joined_rows(block_of<Pixel16>(*this, area)),
                          detail::pixel_of(color, format));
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
    for (int y = part.area.y; y < part.area.bottom(); ++y) {
      for (Pixel32& pixel :
           std::span(at<Pixel32>(part.area.x, y), static_cast<std::size_t>(part.area.width))) {
        detail::blend_keeping_alpha(pixel, color.argb());
      }
    }
  }
}

void Surface::blend_row(Point start, std::span<const std::uint32_t> argb) const {
  const Rect row = area.intersection({start.x, start.y, static_cast<int>(argb.size()), 1});
  if (!row.empty()) detail::blend_block(*this, row, {argb.data() + (row.x - start.x), 0});
}

}  // namespace kohaku
