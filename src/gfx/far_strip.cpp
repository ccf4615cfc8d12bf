// Each row of a triangle lies between two points on its sides, which are found afresh. That needs
// no area, whose products would pass even 64 bits.
#include "far_strip.hpp"

#include <algorithm>
#include <utility>

#include "far_sampler.hpp"
#include "long_math.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr Far pixel_center = Fixed::raw_one / 2;

struct Vertex {
  FarPoint place;  ///< On the canvas.
  FarPoint source;
};

/// The point `part / whole` of the way.
FarPoint between(FarPoint from, FarPoint to, Far part, Far whole) {
  return {from.x + multiply_divide(to.x - from.x, part, whole),
          from.y + multiply_divide(to.y - from.y, part, whole)};
}

/// Always from the top, so that two triangles agree on the side that they share.
Vertex crossing(const Vertex& top, const Vertex& bottom, Far y) {
  const Far part = y - top.place.y;
  const Far whole = bottom.place.y - top.place.y;
  return {between(top.place, bottom.place, part, whole),
          between(top.source, bottom.source, part, whole)};
}

/// The first pixel whose centre is at or after the place.
int pixel_from(Far place) { return held((place + pixel_center - 1) >> 16, INT16_MAX); }

void paint_triangle(const Surface& surface, const Texture& texture, Vertex a, Vertex b, Vertex c) {
  if (pixel_from(std::max({a.place.x, b.place.x, c.place.x})) <= surface.area.x ||
      pixel_from(std::min({a.place.x, b.place.x, c.place.x})) >= surface.area.right()) {
    return;
  }
  if (b.place.y < a.place.y) std::swap(a, b);
  if (c.place.y < b.place.y) std::swap(b, c);
  if (b.place.y < a.place.y) std::swap(a, b);
  const int bottom = std::min(pixel_from(c.place.y), surface.area.bottom());
  for (int y = std::max(pixel_from(a.place.y), surface.area.y); y < bottom; ++y) {
    const Far level = Far{y} * Fixed::raw_one + pixel_center;
    Vertex left = crossing(a, c, level);
    Vertex right = level < b.place.y ? crossing(a, b, level) : crossing(b, c, level);
    if (right.place.x < left.place.x) std::swap(left, right);
    const Span span{pixel_from(left.place.x), pixel_from(right.place.x)};
    paint_far_row(surface, texture, y, span, [&](int x) {
      const FarPoint source =
          between(left.source, right.source, Far{x} * Fixed::raw_one + pixel_center - left.place.x,
                  right.place.x - left.place.x);
      // Beyond any texture, and clear of the marks for a pixel outside the shape.
      const auto within = [](Far texel) {
        return static_cast<int>(
            std::clamp<Far>(texel, after_texture + Fixed::raw_one, -after_texture));
      };
      return Point{within(source.x), within(source.y)};
    });
  }
}

struct FarStrip {
  /// Kept in view units, in which it takes no more room than an ordinary strip's.
  struct Item : Rib {
    bool operator==(const Item& other) const {
      return left == other.left && right == other.right && left_source == other.left_source &&
             right_source == other.right_source;
    }
  };

  Texture texture;
  Fixed scale;
  Point origin;

  /// Rounded to a subpixel, so that it meets an ordinary strip.
  [[nodiscard]] Vertex vertex(Vec2 point, Vec2 source) const {
    const FarPoint place = on_canvas(point, scale, origin);
    return {{subpixel_at(place.x) * far_per_subpixel, subpixel_at(place.y) * far_per_subpixel},
            FarPoint::of(source)};
  }

  void paint(const Surface& surface, std::span<const Item> ribs) const {
    Vertex left = vertex(ribs.front().left, ribs.front().left_source);
    Vertex right = vertex(ribs.front().right, ribs.front().right_source);
    for (const Rib& rib : ribs.subspan(1)) {
      const Vertex last_left = std::exchange(left, vertex(rib.left, rib.left_source));
      const Vertex last_right = std::exchange(right, vertex(rib.right, rib.right_source));
      paint_triangle(surface, texture, last_left, last_right, left);
      paint_triangle(surface, texture, last_right, left, right);
    }
  }

  bool operator==(const FarStrip&) const = default;
};

}  // namespace

void add_far_strip(Canvas& canvas, const Texture& texture, std::span<const Rib> ribs,
                   const Rect& bounds) {
  const FarStrip shape{texture, canvas.projection().scale, canvas.projection().origin};
  const std::span<FarStrip::Item> items = canvas.add_with_items(shape, bounds, ribs.size());
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = {ribs[i]};
}

}  // namespace kohaku::detail
