#include <algorithm>
#include <array>
#include <cstdlib>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/gfx/detail/far.hpp>

#include "coverage.hpp"
#include "long_math.hpp"
#include "sampler.hpp"

namespace kohaku {
namespace {

using detail::Far;
using detail::FarPoint;
using detail::FineDirection;
using detail::Plane;

struct Line {
  std::array<Subpixel, 4> corners;
  Plane distance;      ///< From the middle line, in pixels.
  std::int32_t reach;  ///< The distance at which a soft edge has faded out; 0 for a hard edge.
  Color color;

  void paint(const Surface& surface) const {
    detail::scan_polygon(corners, surface.area, [&](detail::Trapezoid part) {
      for (int y = part.top; y < part.bottom; ++y) {
        const detail::Span span = part.take_row({surface.area.x, surface.area.right()});
        if (reach == 0) {
          surface.fill(Rect::between(span.left, y, span.right, y + 1), color);
        } else {
          detail::paint_coverage(surface, y, span.left, span.right, color, [&](int x) {
            return std::clamp<std::int32_t>((reach - std::abs(distance.at(x, y))) >> 8, 0, 256);
          });
        }
      }
    });
  }
  void cover(Damage& damage) const { damage.add_outline(corners); }
  bool operator==(const Line&) const = default;
};

/// A line on the canvas, in subpixels.
struct Segment {
  Subpixel start;
  Subpixel end;
  int width;
  Vec2 way;  ///< Of any length.
};

/// Beyond this, a direction taken from rounded ends would misplace the sides.
constexpr int widest_uncut = 1024 * Subpixel::per_pixel;

bool is_held(Subpixel place) {
  return std::abs(place.x) == Subpixel::farthest || std::abs(place.y) == Subpixel::farthest;
}

/// The part of a line that lies in a square round the canvas. The square is turned with the line,
/// so the part is a line too. It has no length if the line misses the square.
[[gnu::cold, gnu::noinline]] Segment cut_to_canvas(const Projection& projection, Vec2 from, Vec2 to,
                                                   Fixed width) {
  if (from == to) return {};
  const auto along =
      FineDirection::of(Far{to.x.raw()} - from.x.raw(), Far{to.y.raw()} - from.y.raw());
  const FineDirection across{-along.y, along.x};
  const FarPoint middle{Far{projection.canvas.width} * Fixed::raw_one / 2,
                        Far{projection.canvas.height} * Fixed::raw_one / 2};
  const Far reach = middle.x + middle.y + Far{4} * Fixed::raw_one;
  const auto distance = [&](const FineDirection& way, Vec2 point) {
    const FarPoint place = detail::on_canvas(point, projection.scale, projection.origin);
    return way.dot(place.x - middle.x, place.y - middle.y);
  };
  const auto cut = [&](Far offset) { return std::clamp(offset, -reach, reach); };

  const Far subpixels = std::max<Far>(
      detail::subpixel_at(detail::far_product(width.raw(), projection.scale)), Subpixel::per_pixel);
  const Far half = subpixels * detail::far_per_subpixel / 2;
  const Far left = cut(distance(across, from) - half);
  const Far right = cut(distance(across, from) + half);
  if (left == right) return {};
  const auto end_at = [&](Vec2 point) {
    const Far ahead = cut(distance(along, point));
    const Far aside = (left + right) / 2;
    const auto place = [&](Far center, const FineDirection& parts) {
      return static_cast<int>(detail::subpixel_at(center + parts.dot(ahead, aside)));
    };
    return Subpixel{place(middle.x, {along.x, across.x}), place(middle.y, {along.y, across.y})};
  };
  const auto coarse = [](std::int64_t part) {
    return Fixed::from_raw(static_cast<std::int32_t>(part >> 31));
  };
  return {end_at(from),
          end_at(to),
          static_cast<int>(detail::subpixel_at(right - left)),
          {coarse(along.x), coarse(along.y)}};
}

}  // namespace

void Canvas::line(Vec2 from, Vec2 to, Color color, const LineStyle& style) {
  Segment stroke{to_subpixel(from),
                 to_subpixel(to),
                 std::max(to_subpixels(style.width), Subpixel::per_pixel),
                 {}};
  // Halved, so that the length of the longest line still fits a Fixed.
  constexpr int to_raw = Fixed::raw_one / Subpixel::per_pixel / 2;
  stroke.way = {Fixed::from_raw((stroke.end.x - stroke.start.x) * to_raw),
                Fixed::from_raw((stroke.end.y - stroke.start.y) * to_raw)};
  if (is_held(stroke.start) || is_held(stroke.end) || stroke.width > widest_uncut) [[unlikely]] {
    stroke = cut_to_canvas(projection_, from, to, style.width);
  }
  const auto [start, end, width, way] = stroke;
  const Vec2 normal = perpendicular(normalized(way));

  const int half = width / 2 + (style.smooth ? Subpixel::half : 0);
  const auto aside = [&](Fixed share) {
    return static_cast<int>((std::int64_t{share.raw()} * half + Fixed::raw_one / 2) >> 16);
  };
  Subpixel side{aside(normal.x), aside(normal.y)};
  if (!style.smooth && width < 2 * Subpixel::per_pixel) {
    // A thin line has exactly one pixel in each row or column along it.
    side = abs(way.x) >= abs(way.y) ? Subpixel{0, Subpixel::half} : Subpixel{Subpixel::half, 0};
  }
  if (std::int64_t{way.x.raw()} * side.y > std::int64_t{way.y.raw()} * side.x) {
    side = {-side.x, -side.y};  // so that the corners go clockwise
  }
  const Line shape{{{{start.x + side.x, start.y + side.y},
                     {end.x + side.x, end.y + side.y},
                     {end.x - side.x, end.y - side.y},
                     {start.x - side.x, start.y - side.y}}},
                   Plane::through(start, 0, normal.x.raw(), normal.y.raw()),
                   style.smooth ? half * (Fixed::raw_one / Subpixel::per_pixel) : 0,
                   color};
  add(shape, color.a == 0 ? Rect() : detail::pixel_bounds(shape.corners));
}

}  // namespace kohaku
