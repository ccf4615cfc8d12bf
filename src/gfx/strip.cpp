// An image bent through ribs: two flat triangles between each rib and the next.
#include <array>
#include <kohaku/gfx/canvas.hpp>

#include "image_style.hpp"
#include "sampler.hpp"

namespace kohaku {
namespace {

using detail::Plane;

struct Vertex {
  Subpixel place;
  Subpixel source;  ///< In 16ths of the texture's pixels.

  bool operator==(const Vertex&) const = default;
};

/// Divides by a triangle's doubled area, giving 16.16. Small triangles share one 32-bit division.
class AreaDivider {
 public:
  explicit AreaDivider(std::int64_t area) : area_(area) {
    if (area > -small && area < small) inverse_ = (1 << 30) / static_cast<std::int32_t>(area);
  }
  std::int64_t operator()(std::int64_t value) const {
    return inverse_ != 0 ? value * inverse_ >> 14 : value * 0x10000 / area_;
  }

 private:
  static constexpr std::int64_t small = 1 << 20;
  std::int64_t area_;
  std::int32_t inverse_ = 0;
};

std::int64_t cross(int ax, int ay, int bx, int by) {
  return std::int64_t{ax} * by - std::int64_t{ay} * bx;
}

void paint_triangle(const Surface& surface, const Texture& texture, const Vertex& a,
                    const Vertex& b, const Vertex& c) {
  const std::array corners{a.place, b.place, c.place};
  if (detail::pixel_bounds(corners).intersection(surface.area).empty()) return;
  const Subpixel ab{b.place.x - a.place.x, b.place.y - a.place.y};
  const Subpixel ac{c.place.x - a.place.x, c.place.y - a.place.y};
  const std::int64_t area = cross(ab.x, ab.y, ac.x, ac.y);
  if (area == 0) return;

  const AreaDivider per_area(area);
  const auto plane = [&](int Subpixel::* axis) {
    const int to_b = b.source.*axis - a.source.*axis;
    const int to_c = c.source.*axis - a.source.*axis;
    return Plane::through(a.place, a.source.*axis * (0x10000 / Subpixel::per_pixel),
                          per_area(cross(to_b, ab.y, to_c, ac.y)),
                          per_area(cross(ab.x, to_b, ac.x, to_c)));
  };
  const detail::Mapping mapping{plane(&Subpixel::x), plane(&Subpixel::y)};
  detail::scan_polygon(corners, surface.area, [&](detail::Spans spans) {
    detail::paint_texture(surface, texture, mapping, spans);
  });
}

struct Strip {
  struct Item {
    Vertex left;
    Vertex right;

    bool operator==(const Item&) const = default;
  };

  Texture texture;

  void paint(const Surface& surface, std::span<const Item> ribs) const {
    for (std::size_t i = 1; i < ribs.size(); ++i) {
      paint_triangle(surface, texture, ribs[i - 1].left, ribs[i - 1].right, ribs[i].left);
      paint_triangle(surface, texture, ribs[i - 1].right, ribs[i].left, ribs[i].right);
    }
  }

  static void cover(Damage& damage, std::span<const Item> ribs) {
    for (std::size_t i = 1; i < ribs.size(); ++i) {
      const Item& from = ribs[i - 1];
      const Item& to = ribs[i];
      // The shared edge is part of the outline too, in case the strip folds over here.
      damage.add_outline(std::array{from.right.place, from.left.place, to.left.place,
                                    to.right.place, from.right.place, to.left.place});
    }
  }

  bool operator==(const Strip&) const = default;
};

Subpixel to_source(Vec2 point) {
  constexpr int shift = 16 - Subpixel::bits;
  return {static_cast<int>(point.x.raw() >> shift), static_cast<int>(point.y.raw() >> shift)};
}

}  // namespace

void Canvas::strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style) {
  const Strip shape{detail::texture_of(image, style)};
  Rect bounds;
  if (ribs.size() >= 2 && !shape.texture.source.empty()) {
    Box box{ribs.front().left, ribs.front().left};
    for (const Rib& rib : ribs) {
      box.min = {min(box.min.x, min(rib.left.x, rib.right.x)),
                 min(box.min.y, min(rib.left.y, rib.right.y))};
      box.max = {max(box.max.x, max(rib.left.x, rib.right.x)),
                 max(box.max.y, max(rib.left.y, rib.right.y))};
    }
    bounds = to_pixels(box);
  }
  const std::span<Strip::Item> items = add_with_items(shape, bounds, ribs.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {{to_subpixel(ribs[i].left), to_source(ribs[i].left_source)},
                {to_subpixel(ribs[i].right), to_source(ribs[i].right_source)}};
  }
}

}  // namespace kohaku
