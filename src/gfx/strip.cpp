// An image bent through ribs: two flat triangles between each rib and the next.
#include <array>
#include <kohaku/gfx/canvas.hpp>
#include <utility>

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

struct Triangle {
  std::array<Subpixel, 3> corners;  ///< Clockwise.
  detail::Mapping mapping;
};

/// False if it has no area. `Number` must hold the product of two of its sides.
template <class Number>
bool map_triangle(const Vertex& a, const Vertex& b, const Vertex& c, Triangle& triangle) {
  const auto cross = [](int ax, int ay, int bx, int by) {
    return Number{ax} * by - Number{ay} * bx;
  };
  const Subpixel ab{b.place.x - a.place.x, b.place.y - a.place.y};
  const Subpixel ac{c.place.x - a.place.x, c.place.y - a.place.y};
  const Number area = cross(ab.x, ab.y, ac.x, ac.y);
  if (area == 0) return false;

  const AreaDivider per_area(area);
  const auto plane = [&](int at_a, int at_b, int at_c) {
    return Plane::through(a.place, at_a * (0x10000 / Subpixel::per_pixel),
                          per_area(cross(at_b - at_a, ab.y, at_c - at_a, ac.y)),
                          per_area(cross(ab.x, at_b - at_a, ac.x, at_c - at_a)));
  };
  triangle = {
      {a.place, area > 0 ? b.place : c.place, area > 0 ? c.place : b.place},
      {plane(a.source.x, b.source.x, c.source.x), plane(a.source.y, b.source.y, c.source.y)}};
  return true;
}

/// The surface's first and last pixel centres, to tell cheaply that a corner lies beyond one side.
struct Sight {
  explicit Sight(const Rect& area)
      : first{area.x * Subpixel::per_pixel + Subpixel::half,
              area.y * Subpixel::per_pixel + Subpixel::half},
        last{first.x + (area.width - 1) * Subpixel::per_pixel,
             first.y + (area.height - 1) * Subpixel::per_pixel} {}

  /// A bit for each side. A triangle whose corners share one is out of sight.
  [[nodiscard]] unsigned beyond(Subpixel place) const {
    return (place.x < first.x ? 1U : 0U) | (place.x > last.x ? 2U : 0U) |
           (place.y < first.y ? 4U : 0U) | (place.y > last.y ? 8U : 0U);
  }

  Subpixel first;
  Subpixel last;
};

struct Strip {
  struct Item {
    Vertex left;
    Vertex right;

    bool operator==(const Item&) const = default;
  };

  Texture texture;
  bool small;  ///< Whether 32 bits hold its products, which spares a Cortex-M0 much work.

  void paint(const Surface& surface, std::span<const Item> ribs) const {
    const detail::Sampler sample = detail::sampler_for(texture, surface.format);
    Triangle triangle;
    const auto paint_triangle = [&](const Vertex& a, const Vertex& b, const Vertex& c) {
      if (!(small ? map_triangle<std::int32_t> : map_triangle<std::int64_t>)(a, b, c, triangle))
        return;
      detail::scan_polygon(triangle.corners, surface.area, [&](const detail::Trapezoid& part) {
        sample(surface, texture, triangle.mapping, part);
      });
    };
    const Sight sight(surface.area);
    unsigned left = sight.beyond(ribs.front().left.place);
    unsigned right = sight.beyond(ribs.front().right.place);
    for (const Item* from = ribs.data(); from != &ribs.back(); ++from) {
      const Item& to = from[1];
      const unsigned last_left = std::exchange(left, sight.beyond(to.left.place));
      const unsigned last_right = std::exchange(right, sight.beyond(to.right.place));
      if ((last_left & last_right & left) == 0) paint_triangle(from->left, from->right, to.left);
      if ((last_right & left & right) == 0) paint_triangle(from->right, to.left, to.right);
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

/// In pixels. Twice this, in subpixels, stays under 2^15.
constexpr int small_side = 1000;

bool is_small(Vec2 source) {
  return source.x > -small_side && source.x < small_side && source.y > -small_side &&
         source.y < small_side;
}

Subpixel to_source(Vec2 point) {
  constexpr int shift = 16 - Subpixel::bits;
  return {static_cast<int>(point.x.raw() >> shift), static_cast<int>(point.y.raw() >> shift)};
}

}  // namespace

void Canvas::strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style) {
  Strip shape{detail::texture_of(image, style), true};
  Rect bounds;
  if (ribs.size() >= 2 && !shape.texture.source.empty()) {
    Box box{ribs.front().left, ribs.front().left};
    for (const Rib& rib : ribs) {
      box.min = {min(box.min.x, min(rib.left.x, rib.right.x)),
                 min(box.min.y, min(rib.left.y, rib.right.y))};
      box.max = {max(box.max.x, max(rib.left.x, rib.right.x)),
                 max(box.max.y, max(rib.left.y, rib.right.y))};
      shape.small = shape.small && is_small(rib.left_source) && is_small(rib.right_source);
    }
    bounds = to_pixels(box);
    shape.small = shape.small && bounds.width < small_side && bounds.height < small_side;
  }
  const std::span<Strip::Item> items = add_with_items(shape, bounds, ribs.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {{to_subpixel(ribs[i].left), to_source(ribs[i].left_source)},
                {to_subpixel(ribs[i].right), to_source(ribs[i].right_source)}};
  }
}

}  // namespace kohaku
