#include <algorithm>
#include <array>
#include <cstdlib>
#include <kohaku/gfx/canvas.hpp>

#include "coverage.hpp"
#include "sampler.hpp"

namespace kohaku {
namespace {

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

}  // namespace

void Canvas::line(Vec2 from, Vec2 to, Color color, const LineStyle& style) {
  const Subpixel start = to_subpixel(from);
  const Subpixel end = to_subpixel(to);
  // Halved, so that the length of the longest line still fits a Fixed.
  constexpr int to_raw = Fixed::raw_one / Subpixel::per_pixel / 2;
  const Vec2 way{Fixed::from_raw((end.x - start.x) * to_raw),
                 Fixed::from_raw((end.y - start.y) * to_raw)};
  const Vec2 normal = perpendicular(normalized(way));

  const int width =
      std::clamp(to_subpixels(style.width), Subpixel::per_pixel, 1024 * Subpixel::per_pixel);
  const int half = width / 2 + (style.smooth ? Subpixel::half : 0);
  Subpixel side{(normal.x * half).round(), (normal.y * half).round()};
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
