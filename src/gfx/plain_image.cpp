#include "plain_image.hpp"

#include "../pack/image_coding.hpp"
#include "blit.hpp"
#include "brush.hpp"
#include "byte_order.hpp"

namespace kohaku::detail {

[[gnu::noinline]] void paint_plain(const Surface& surface, const Image& image, Edges edges) {
  const Flips flips{(edges.x & 1) != 0, (edges.y & 1) != 0};
  const Point edge{edges.x >> 1, edges.y >> 1};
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

void paint_plain(const Surface& surface, PackedImage image, Edges edges) {
  paint_plain(surface, image_after(reinterpret_cast<const ImageHeader*>(image.palette)[-1]), edges);
}

}  // namespace kohaku::detail
