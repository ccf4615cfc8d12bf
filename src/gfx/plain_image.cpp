#include "plain_image.hpp"

#include "blit.hpp"
#include "brush.hpp"
#include "byte_order.hpp"

namespace kohaku::detail {

void PlainImage::paint(const Surface& surface) const {
  const Flips flips{(x & 1) != 0, (y & 1) != 0};
  const Point edge = place();
  const Rect& area = surface.area;
  const Point from{flips.x ? edge.x - area.right() : area.x - edge.x,
                   flips.y ? edge.y - area.bottom() : area.y - edge.y};
  if (Brush brush;
      is_16_bit(surface.format) && brush.load(image, surface.format, area.width * area.height)) {
    brush.paint(static_cast<Pixel16*>(surface.pixels), surface.stride, area.size(), from, flips,
                image.opaque);
  } else {
    draw_texture(surface, {image, {from.x, from.y, area.width, area.height}}, area, flips);
  }
}

}  // namespace kohaku::detail
