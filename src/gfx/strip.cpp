// An image bent through ribs: two flat triangles between each rib and the next.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/gfx/detail/painters.hpp>
#include <utility>

#include "far_sampler.hpp"
#include "far_strip.hpp"
#include "image_style.hpp"
#include "sampler.hpp"
#include "walk.hpp"

namespace kohaku {
namespace {

using detail::Plane;

struct Vertex {
  Subpixel place;
  Subpixel source;  ///< In 16ths of the texture's pixels.

  bool operator==(const Vertex&) const = default;
};

/// The sides of a triangle from its first corner, on the canvas and in the texture. `Number` must
/// hold the product of two of them.
template <class Number>
struct Sides {
  [[gnu::always_inline]] Sides(const Vertex& a, const Vertex& b, const Vertex& c) {
    const auto from_a = [&](Subpixel Vertex::* space, const Vertex& to) {
      return Subpixel{(to.*space).x - (a.*space).x, (to.*space).y - (a.*space).y};
    };
    const auto cross = [](int ax, int ay, int bx, int by) {
      return Number{ax} * by - Number{ay} * bx;
    };
    const Subpixel ab = from_a(&Vertex::place, b);
    const Subpixel ac = from_a(&Vertex::place, c);
    const Subpixel to_b = from_a(&Vertex::source, b);
    const Subpixel to_c = from_a(&Vertex::source, c);
    area = cross(ab.x, ab.y, ac.x, ac.y);
    u_per_x = cross(to_b.x, ab.y, to_c.x, ac.y);
    u_per_y = cross(ab.x, to_b.x, ac.x, to_c.x);
    v_per_x = cross(to_b.y, ab.y, to_c.y, ac.y);
    v_per_y = cross(ab.x, to_b.y, ac.x, to_c.y);
  }

  Number area;  ///< Doubled; positive if the corners go clockwise.
  // The mapping's slopes, times `area`.
  Number u_per_x;
  Number u_per_y;
  Number v_per_x;
  Number v_per_y;
};

constexpr int source_to_plane = 0x10000 / Subpixel::per_pixel;

/// Most triangles are small, and shrink their texture less than `most_texels` times. Then one
/// 32-bit division finds the mapping, and its rounding moves no pixel by `source_margin`.
constexpr std::int32_t small_area = 1 << 20;
constexpr std::int32_t most_texels = 8;
constexpr int source_margin = Subpixel::per_pixel / 2;

[[gnu::always_inline]] inline bool is_usual(const Sides<std::int32_t>& sides) {
  const std::int32_t area = std::abs(sides.area);
  if (area == 0 || area >= small_area) return false;
  const auto limit = static_cast<std::uint32_t>(area * most_texels);
  const auto is_gentle = [&](std::int32_t slope) {
    return static_cast<std::uint32_t>(slope) + limit < 2 * limit;
  };
  return is_gentle(sides.u_per_x) && is_gentle(sides.u_per_y) && is_gentle(sides.v_per_x) &&
         is_gentle(sides.v_per_y);
}

[[gnu::always_inline]] inline detail::Mapping usual_mapping(const Vertex& a,
                                                            const Sides<std::int32_t>& sides) {
  const std::int32_t inverse = (1 << 30) / sides.area;
  const auto slope = [&](std::int32_t value) {
    return static_cast<std::int32_t>(std::int64_t{value} * inverse >> 14);
  };
  const auto plane = [&](int at_a, std::int32_t per_x, std::int32_t per_y) {
    return Plane{static_cast<std::uint32_t>(at_a * source_to_plane), slope(per_x), slope(per_y)}
        .moved_to(a.place);
  };
  return {plane(a.source.x, sides.u_per_x, sides.u_per_y),
          plane(a.source.y, sides.v_per_x, sides.v_per_y)};
}

detail::Mapping any_mapping(const Vertex& a, const Sides<std::int64_t>& sides) {
  const auto plane = [&](int at_a, std::int64_t per_x, std::int64_t per_y) {
    return Plane::through(a.place, std::int64_t{at_a} * source_to_plane,
                          per_x * 0x10000 / sides.area, per_y * 0x10000 / sides.area);
  };
  return {plane(a.source.x, sides.u_per_x, sides.u_per_y),
          plane(a.source.y, sides.v_per_x, sides.v_per_y)};
}

/// Paints the triangles of one strip.
class TrianglePainter {
 public:
  TrianglePainter(const Surface& surface, const Texture& texture, bool small, bool inside)
      : surface_(surface),
        texture_(texture),
        checked_(detail::slanted_sampler_for(texture, surface)),
        usual_(inside ? detail::without_checks(checked_, texture) : checked_),
        small_(small) {}

  KOHAKU_KEEP_ORDER [[gnu::noinline]] void operator()(const Vertex& a, const Vertex& b,
                                                      const Vertex& c) const {
    if (!small_) return paint_any(a, b, c);
    const Sides<std::int32_t> sides(a, b, c);
    if (!is_usual(sides)) return paint_any(a, b, c);
    const detail::Mapping mapping = usual_mapping(a, sides);
    detail::scan_triangle(a.place, (sides.area > 0 ? b : c).place, (sides.area > 0 ? c : b).place,
                          surface_.area,
                          [&](detail::Parts parts) { usual_(surface_, texture_, mapping, parts); });
  }

 private:
  [[gnu::noinline]] void paint_any(const Vertex& a, const Vertex& b, const Vertex& c) const {
    const Sides<std::int64_t> sides(a, b, c);
    if (sides.area == 0) return;
    const detail::Mapping mapping = any_mapping(a, sides);
    const std::array corners{a.place, (sides.area > 0 ? b : c).place,
                             (sides.area > 0 ? c : b).place};
    detail::scan_polygon(corners, surface_.area, [&](const detail::Trapezoid& part) {
      checked_(surface_, texture_, mapping, detail::Parts(part));
    });
  }

  const Surface& surface_;
  const Texture& texture_;
  detail::Sampler checked_;
  detail::Sampler usual_;
  bool small_;
};

/// Whether the corners go clockwise (1) or the other way (-1); 0 if they are in line.
int winding(Subpixel a, Subpixel b, Subpixel c) {
  const std::int32_t area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return static_cast<int>(area > 0) - static_cast<int>(area < 0);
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

/// The box round some corners.
struct Reach {
  Reach(Subpixel a, Subpixel b)
      : low{std::min(a.x, b.x), std::min(a.y, b.y)}, high{std::max(a.x, b.x), std::max(a.y, b.y)} {}

  [[nodiscard]] Reach joined(Reach other) const {
    other.low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    other.high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    return other;
  }
  [[nodiscard]] int area() const { return (high.x - low.x) * (high.y - low.y); }
  /// With a subpixel to spare at the sides, for the rounding of an edge's slope.
  [[nodiscard]] Rect pixels() const {
    constexpr auto pixel = Subpixel::pixel_from;
    return Rect::between(pixel(low.x - 1), pixel(low.y), pixel(high.x + 1), pixel(high.y));
  }

  Subpixel low;
  Subpixel high;
};

struct Strip {
  struct Item {
    Vertex left;
    Vertex right;

    bool operator==(const Item&) const = default;
  };

  static constexpr std::size_t ribs_in_outline = 12;

  Texture texture;
  bool small;          ///< Whether 32 bits hold its products, which spares a Cortex-M0 much work.
  bool inside = true;  ///< Whether every source keeps `source_margin` from the texture's border.
  /// Whether a box round each segment is nearly as tight as an outline, which takes longer.
  bool short_segments = true;

  void paint(const Surface& surface, std::span<const Item> ribs) const {
    const TrianglePainter paint_triangle(surface, texture, small, inside);
    const Sight sight(surface.area);
    unsigned left = sight.beyond(ribs.front().left.place);
    unsigned right = sight.beyond(ribs.front().right.place);
    for (const Item* from = ribs.data(); from != &ribs.back(); ++from) {
      const Item& to = from[1];
      const unsigned last_left = std::exchange(left, sight.beyond(to.left.place));
      const unsigned last_right = std::exchange(right, sight.beyond(to.right.place));
      if ((last_left & last_right & left & right) != 0) continue;
      if ((last_left & last_right & left) == 0) paint_triangle(from->left, from->right, to.left);
      if ((last_right & left & right) == 0) paint_triangle(from->right, to.left, to.right);
    }
  }

  /// Segments share one outline for as long as the strip neither folds over nor turns back up or
  /// down the canvas, which would fill the bend.
  void cover(Damage& damage, std::span<const Item> ribs) const {
    // As patches, boxes that overlap so much would be joined into loose windows.
    if (small && short_segments && (ribs.size() == 2 || damage.has_cells())) {
      return cover_with_boxes(damage, ribs);
    }
    for (std::size_t first = 0, end = 0; first + 1 < ribs.size(); first = end - 1) {
      const Item& from = ribs[first];
      const Item& to = ribs[first + 1];
      const int course = small ? course_of(from, to) : 0;
      end = first + 2;
      while (course != 0 && end < ribs.size() && end - first < ribs_in_outline &&
             course_of(ribs[end - 1], ribs[end]) == course)
        ++end;
      if (course == 0) {
        // The shared side is part of the outline too, in case the strip folds over here.
        damage.add_outline(std::array{from.right.place, from.left.place, to.left.place,
                                      to.right.place, from.right.place, to.left.place});
      } else if (end - first == 2) {
        damage.add_outline(
            std::array{from.right.place, from.left.place, to.left.place, to.right.place});
      } else {
        cover_together(damage, ribs.subspan(first, end - first));
      }
    }
  }

  /// Neighbours share a box where that adds little, as along a level or upright stretch.
  static void cover_with_boxes(Damage& damage, std::span<const Item> ribs) {
    constexpr int most_added = 32 * Subpixel::per_pixel * Subpixel::per_pixel;
    Reach last(ribs[1].left.place, ribs[1].right.place);
    Reach box = last.joined({ribs[0].left.place, ribs[0].right.place});
    for (const Item& rib : ribs.subspan(2)) {
      const Reach next(rib.left.place, rib.right.place);
      const Reach segment = last.joined(next);
      const Reach both = box.joined(next);
      if (both.area() <= box.area() + segment.area() - last.area() + most_added) {
        box = both;
      } else {
        damage.add(std::exchange(box, segment).pixels());
      }
      last = next;
    }
    damage.add(box.pixels());
  }

  static void cover_together(Damage& damage, std::span<const Item> ribs) {
    // Left unset: a small board's `memset` would take as long as half of the outline.
    union Path {
      Path() {}  // NOLINT(*-member-init,modernize-use-equals-default)
      Subpixel corners[2 * ribs_in_outline];
    } path;
    for (std::size_t i = 0; i < ribs.size(); ++i) {
      path.corners[i] = ribs[i].left.place;
      path.corners[2 * ribs.size() - 1 - i] = ribs[i].right.place;
    }
    damage.add_outline({path.corners, 2 * ribs.size()});
  }

  /// Tells apart which face of a segment shows and whether it leads down. 0 if it is folded.
  static int course_of(const Item& from, const Item& to) {
    const int face = winding(from.left.place, from.right.place, to.left.place);
    if (face != winding(from.right.place, to.right.place, to.left.place)) return 0;
    const bool descends =
        to.left.place.y + to.right.place.y > from.left.place.y + from.right.place.y;
    return descends ? face : 2 * face;
  }

  bool operator==(const Strip&) const = default;
};

/// In pixels. Twice this, in subpixels, stays under 2^15.
constexpr int small_side = 1000;
/// In pixels, across and down together: the most for a short rib, or a short way to the next.
constexpr int short_length = 40;

Subpixel to_source(Vec2 point) {
  constexpr int shift = 16 - Subpixel::bits;
  return {static_cast<int>(point.x.raw() >> shift), static_cast<int>(point.y.raw() >> shift)};
}

/// What the painter and the damage need to know of all the ribs together.
struct Survey {
  explicit Survey(std::span<const Rib> ribs) {
    Vec2 last = ribs.front().left;
    for (const Rib& rib : ribs) {
      include(places, rib.left, rib.right);
      include(sources, rib.left_source, rib.right_source);
      longest = std::max({longest, apart(rib.left, rib.right), apart(last, rib.left)});
      last = rib.left;
    }
  }

  static constexpr Box nothing{{Fixed::largest(), Fixed::largest()},
                               {Fixed::lowest(), Fixed::lowest()}};
  Box places = nothing;
  Box sources = nothing;
  int longest = 0;  ///< Of the ribs and the ways between them, in whole view units.

 private:
  [[gnu::always_inline]] static void include(Box& box, Vec2 a, Vec2 b) {
    if (a.x > b.x) std::swap(a.x, b.x);
    if (a.y > b.y) std::swap(a.y, b.y);
    box = {{min(box.min.x, a.x), min(box.min.y, a.y)}, {max(box.max.x, b.x), max(box.max.y, b.y)}};
  }
  static int apart(Vec2 a, Vec2 b) {
    return std::abs(a.x.floor() - b.x.floor()) + std::abs(a.y.floor() - b.y.floor());
  }
};

}  // namespace

void Canvas::strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style) {
  detail::link_plain_painters();
  add_strip(image, ribs, style);
}

void Canvas::strip(Handle<Image> handle, std::span<const Rib> ribs, const ImageStyle& style) {
  add_strip(pack_->get(handle), ribs, style);
}

void Canvas::add_strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style) {
  Strip shape{detail::texture_of(image, style), true};
  Rect bounds;
  if (ribs.size() >= 2 && !shape.texture.source.empty()) {
    const Survey survey(ribs);
    const Size texels = shape.texture.source.size();
    const Subpixel low = to_source(survey.sources.min);
    const Subpixel high = to_source(survey.sources.max);
    bounds = to_pixels(survey.places);
    shape.small = std::max({-low.x, -low.y, high.x, high.y}) < small_side * Subpixel::per_pixel &&
                  bounds.width < small_side && bounds.height < small_side;
    shape.inside = std::min({low.x, low.y, texels.width * Subpixel::per_pixel - high.x,
                             texels.height * Subpixel::per_pixel - high.y}) >= source_margin;
    shape.short_segments = std::int64_t{survey.longest} * projection_.scale.raw() <=
                           std::int64_t{short_length} * Fixed::raw_one;
    const int longest_side = std::max(shape.texture.source.width, shape.texture.source.height);
    if (!shape.small && detail::is_far(bounds, {longest_side, most_texels})) [[unlikely]] {
      detail::add_far_strip(*this, shape.texture, ribs, bounds);
      return;
    }
  }
  const std::span<Strip::Item> items = add_with_items(shape, bounds, ribs.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {{to_subpixel(ribs[i].left), to_source(ribs[i].left_source)},
                {to_subpixel(ribs[i].right), to_source(ribs[i].right_source)}};
  }
}

}  // namespace kohaku
