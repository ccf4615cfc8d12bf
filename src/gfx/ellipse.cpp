#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdlib>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/gfx/detail/far.hpp>

#include "coverage.hpp"
#include "long_math.hpp"
#include "soft_circle.hpp"

namespace kohaku {
namespace {

using detail::multiply_divide;
using detail::paint_coverage;

constexpr int small_radius = detail::SoftCircle::small_radius;

// Everything is in subpixels: an `int` for an ordinary ellipse, and this for one that is far or
// vast.
using Long = std::int64_t;

/// Half the width of an ellipse with radii `a` and `b`, at a height from 0 up to `b`.
int half_width_at(int height, int a, int b) {
  const auto rest = static_cast<std::uint32_t>(b - height);
  const auto sum = static_cast<std::uint32_t>(b + height);
  const std::uint32_t round = integer_sqrt(sum <= 0xFFFF ? rest * sum : std::uint64_t{rest} * sum);
  if (a == b) return static_cast<int>(round);
  return static_cast<int>(std::int64_t{round} * a / b);
}

Long half_width_at(Long height, Long a, Long b) {
  // Enlarged, or a flat ellipse would multiply the root's rounding by `a / b`.
  const int shift = 39 - static_cast<int>(std::bit_width(static_cast<std::uint64_t>(b)));
  const Long round = detail::root_of_product((b - height) << shift, (b + height) << shift);
  return multiply_divide(round, a, b << shift);
}

/// From 0 to 256, by the distance to the edge, taken as the ellipse's equation over its slope.
[[gnu::always_inline]] inline int share_inside(int across, int height, int a, int b,
                                               int outer_radius) {
  if (a == b && outer_radius < small_radius) {
    return detail::share_at_depth(a * a - across * across - height * height, a);
  }
  // On the unit circle, in 2.14.
  const std::int64_t x = std::int64_t{across} * 0x4000 / a;
  const std::int64_t y = std::int64_t{height} * 0x4000 / b;
  const std::int64_t steep_x = std::abs(x * 0x10000 / a);
  const std::int64_t steep_y = std::abs(y * 0x10000 / b);
  const std::int64_t slope = std::max(steep_x, steep_y) + std::min(steep_x, steep_y) * 3 / 8 + 1;
  const std::int64_t depth = (0x10000000 - x * x - y * y) * 32 / slope;
  return static_cast<int>(std::clamp<std::int64_t>(128 + depth, 0, 256));
}

int share_inside(Long across, Long height, Long a, Long b, Long /*outer_radius*/) {
  if (std::abs(across) > a + Subpixel::half || std::abs(height) > b + Subpixel::half) return 0;
  // On the unit circle.
  constexpr Long one = Long{1} << 48;
  const Long x = multiply_divide(std::abs(across), one, a);
  const Long y = multiply_divide(std::abs(height), one, b);
  const Long rest = one - multiply_divide(x, x, one) - multiply_divide(y, y, one);
  // Times the lesser radius, which keeps its precision.
  const Long least = std::min(a, b);
  const Long steep_x = multiply_divide(x, least, a);
  const Long steep_y = multiply_divide(y, least, b);
  const Long slope = std::max(steep_x, steep_y) + std::min(steep_x, steep_y) * 3 / 8 + 1;
  if (std::abs(rest) > 16 * slope / least) return rest > 0 ? 256 : 0;
  return static_cast<int>(128 + rest * least * 8 / slope);
}

int pixel_from(int place) { return Subpixel::pixel_from(place); }
int pixel_from(Long place) { return pixel_from(detail::held(place, Subpixel::farthest)); }

/// An upright ellipse's half width at each height.
template <class Number>
class Oval {
 public:
  Oval(Number radius_x, Number radius_y)
      : radius_x_(radius_x), radius_y_(radius_x > 0 ? radius_y : 0) {}

  /// Negative where the height misses it.
  [[nodiscard]] Number half_width(Number height) const {
    height = std::abs(height);
    return height >= radius_y_ ? -1 : half_width_at(height, radius_x_, radius_y_);
  }

 private:
  Number radius_x_;
  Number radius_y_;
};

/// Pixels of one row, from `left` up to `right`.
struct Run {
  int left;
  int right;
};

template <class Number>
struct Ellipse {
  Number center_x;
  Number center_y;
  Number radius_x;
  Number radius_y;
  Number ring;  ///< Its width; beyond the radii for a filled one.
  int soft;     ///< How far an edge fades to each side of itself.
  Color color;

  [[nodiscard]] Oval<Number> oval(Number growth) const {
    return {radius_x + growth, radius_y + growth};
  }
  [[nodiscard]] Number height_of(int y) const {
    return y * Subpixel::per_pixel + Subpixel::half - center_y;
  }
  [[nodiscard]] Run run_of(Number half_width) const {
    half_width = std::max<Number>(half_width, 0);
    return {pixel_from(center_x - half_width), pixel_from(center_x + half_width)};
  }

  /// How much of a pixel lies inside the outer edge, less what lies inside the inner one.
  [[nodiscard]] int coverage(int x, Number height) const {
    const Number across = x * Subpixel::per_pixel + Subpixel::half - center_x;
    const int outer = inside(across, height, 0);
    return ring >= std::min(radius_x, radius_y)
               ? outer
               : std::max(outer - inside(across, height, -ring), 0);
  }

  [[nodiscard]] int inside(Number across, Number height, Number growth) const {
    return share_inside(across, height, radius_x + growth, radius_y + growth, radius_x);
  }

  void paint(const Surface& surface) const {
#ifndef __OPTIMIZE_SIZE__
    if constexpr (std::same_as<Number, int>) {
      if (soft != 0 && radius_x == radius_y && radius_x < small_radius &&
          surface.format == PixelFormat::rgb565) {
        return detail::paint_soft_circle(surface, {{center_x, center_y}, radius_x, ring, color});
      }
    }
#endif
    const Oval<Number> outer = oval(soft);
    const Oval<Number> hole = oval(-ring - soft);
    // A narrow ring is all edge, which saves two roots a row.
    const bool has_body = ring > 6 * soft;
    for (int y = surface.area.y; y < surface.area.bottom(); ++y) {
      const Number height = height_of(y);
      const Run whole = run_of(outer.half_width(height));
      const Run gap = run_of(hole.half_width(height));
      const auto solid = [&](int left, int right) {
        if (left < right) surface.fill(Rect::between(left, y, right, y + 1), color);
      };
      const auto edge = [&](int left, int right) {
        if (left >= right) return;
        paint_coverage(surface, y, left, right, color, [&](int x) { return coverage(x, height); });
      };
      if (soft == 0) {
        solid(whole.left, gap.left);
        solid(gap.right, whole.right);
      } else if (!has_body) {
        edge(whole.left, gap.left);
        edge(gap.right, whole.right);
      } else {
        const Run body = run_of(oval(-soft).half_width(height));
        const Run rim = run_of(oval(soft - ring).half_width(height));
        edge(whole.left, body.left);
        solid(body.left, rim.left);
        edge(rim.left, gap.left);
        edge(gap.right, rim.right);
        solid(rim.right, body.right);
        edge(body.right, whole.right);
      }
    }
  }

  void cover(Damage& damage) const {
    const Oval<Number> outer = oval(soft);
    const Oval<Number> hole = oval(-ring - soft);
    const Rect clip = damage.clip();
    for (int y = clip.y & -Damage::cell_size; y < clip.bottom(); y += Damage::cell_size) {
      const Number first = height_of(y);
      const Number last = height_of(y + Damage::cell_size - 1);
      const Run whole = run_of(outer.half_width(std::clamp<Number>(0, first, last)));
      const Run gap = run_of(hole.half_width(std::max(-first, last)));
      damage.add(Rect::between(whole.left, y, gap.left, y + Damage::cell_size));
      damage.add(Rect::between(gap.right, y, whole.right, y + Damage::cell_size));
    }
  }

  [[nodiscard]] Rect bounds() const {
    if (color.a == 0 || radius_x <= 0 || radius_y <= 0) return {};
    const Run columns = run_of(radius_x + soft);
    const Number reach = radius_y + soft;
    return Rect::between(columns.left, pixel_from(center_y - reach), columns.right,
                         pixel_from(center_y + reach));
  }

  bool operator==(const Ellipse&) const = default;
};

/// Whether an `int` will not do: something was held, or the hole in a soft ring is so small beside
/// the ring that `share_inside` would overflow.
bool needs_long(const Ellipse<int>& shape) {
  const int most = std::max(shape.radius_x, shape.radius_y);
  const int hole = std::min(shape.radius_x, shape.radius_y) - shape.ring;
  return std::max({std::abs(shape.center_x), std::abs(shape.center_y), most}) ==
             Subpixel::farthest ||
         (shape.soft != 0 && hole > 0 && hole <= most >> 14);
}

[[gnu::cold, gnu::noinline]] void add_long(Canvas& canvas, Vec2 center, Vec2 radii, Fixed outline,
                                           const Ellipse<int>& held) {
  const Projection& projection = canvas.projection();
  const auto length = [&](Fixed units) {
    return detail::subpixel_at(detail::far_product(units.raw(), projection.scale));
  };
  const detail::FarPoint place = detail::on_canvas(center, projection.scale, projection.origin);
  constexpr Long filled = Long{1} << 40;
  const Long ring = outline > 0 ? std::max<Long>(length(outline), held.ring) : filled;
  const Ellipse<Long> shape{detail::subpixel_at(place.x),
                            detail::subpixel_at(place.y),
                            length(radii.x),
                            length(radii.y),
                            ring,
                            held.soft,
                            held.color};
  canvas.add(shape, shape.bounds());
}

}  // namespace

void Canvas::ellipse(Vec2 center, Vec2 radii, Color color, const EllipseStyle& style) {
  const int thinnest = style.smooth ? 1 : Subpixel::per_pixel;
  const int ring =
      style.outline > 0 ? std::max(to_subpixels(style.outline), thinnest) : 2 * Subpixel::farthest;
  const Subpixel place = to_subpixel(center);
  const Ellipse<int> shape{place.x,
                           place.y,
                           to_subpixels(radii.x),
                           to_subpixels(radii.y),
                           ring,
                           style.smooth ? Subpixel::half : 0,
                           color};
  if (needs_long(shape)) [[unlikely]] {
    add_long(*this, center, radii, style.outline, shape);
  } else {
    add(shape, shape.bounds());
  }
}

}  // namespace kohaku
