#include <algorithm>
#include <array>
#include <cstdlib>
#include <kohaku/gfx/canvas.hpp>

#include "coverage.hpp"

namespace kohaku {
namespace {

using detail::paint_coverage;

/// An upright ellipse's half width at each height. All in subpixels.
class Oval {
 public:
  Oval(int radius_x, int radius_y) : radius_x_(radius_x), radius_y_(radius_x > 0 ? radius_y : 0) {}

  /// Negative where the height misses it.
  [[nodiscard]] int half_width(int height) const {
    height = std::abs(height);
    if (height >= radius_y_) return -1;
    const auto rest = static_cast<std::uint32_t>(radius_y_ - height);
    const auto sum = static_cast<std::uint32_t>(radius_y_ + height);
    const std::uint32_t round =
        integer_sqrt(sum <= 0xFFFF ? rest * sum : std::uint64_t{rest} * sum);
    if (radius_x_ == radius_y_) return static_cast<int>(round);
    return static_cast<int>(std::int64_t{round} * radius_x_ / radius_y_);
  }

 private:
  int radius_x_;
  int radius_y_;
};

/// Pixels of one row, from `left` up to `right`.
struct Run {
  int left;
  int right;
};

struct Ellipse {
  Subpixel center;
  int radius_x;
  int radius_y;
  int ring;  ///< Its width; beyond the radii for a filled one.
  int soft;  ///< How far an edge fades to each side of itself.
  Color color;

  [[nodiscard]] Oval oval(int growth) const { return {radius_x + growth, radius_y + growth}; }
  [[nodiscard]] int height_of(int y) const {
    return y * Subpixel::per_pixel + Subpixel::half - center.y;
  }
  [[nodiscard]] Run run_of(int half_width) const {
    half_width = std::max(half_width, 0);
    return {Subpixel::pixel_from(center.x - half_width),
            Subpixel::pixel_from(center.x + half_width)};
  }

  /// How much of a pixel lies inside the outer edge, less what lies inside the inner one.
  [[nodiscard]] int coverage(int x, int height) const {
    const int across = x * Subpixel::per_pixel + Subpixel::half - center.x;
    const int outer = inside(across, height, 0);
    return ring >= std::min(radius_x, radius_y)
               ? outer
               : std::max(outer - inside(across, height, -ring), 0);
  }

  /// From 0 to 256, by the distance to the edge, taken as the ellipse's equation over its slope.
  [[nodiscard]] int inside(int across, int height, int growth) const {
    const int a = radius_x + growth;
    const int b = radius_y + growth;
    if (a == b && radius_x < 0x800) {
      // Most of a ring's pixels are clear of one of its two edges, and a Cortex-M0+ divides slowly.
      const int depth = a * a - across * across - height * height;
      if (depth >= 16 * a) return 256;
      return depth <= -16 * a ? 0 : 128 + depth * 8 / a;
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

  void paint(const Surface& surface) const {
    const Oval outer = oval(soft);
    const Oval hole = oval(-ring - soft);
    // A narrow ring is all edge, which saves two roots a row.
    const bool has_body = ring > 6 * soft;
    for (int y = surface.area.y; y < surface.area.bottom(); ++y) {
      const int height = height_of(y);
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
    const Oval outer = oval(soft);
    const Oval hole = oval(-ring - soft);
    const Rect clip = damage.clip();
    for (int y = clip.y & -Damage::cell_size; y < clip.bottom(); y += Damage::cell_size) {
      const int first = height_of(y);
      const int last = height_of(y + Damage::cell_size - 1);
      const Run whole = run_of(outer.half_width(std::clamp(0, first, last)));
      const Run gap = run_of(hole.half_width(std::max(-first, last)));
      damage.add(Rect::between(whole.left, y, gap.left, y + Damage::cell_size));
      damage.add(Rect::between(gap.right, y, whole.right, y + Damage::cell_size));
    }
  }

  bool operator==(const Ellipse&) const = default;
};

}  // namespace

void Canvas::ellipse(Vec2 center, Vec2 radii, Color color, const EllipseStyle& style) {
  const int thinnest = style.smooth ? 1 : Subpixel::per_pixel;
  const int ring =
      style.outline > 0 ? std::max(to_subpixels(style.outline), thinnest) : 2 * Subpixel::farthest;
  const Ellipse shape{to_subpixel(center),
                      to_subpixels(radii.x),
                      to_subpixels(radii.y),
                      ring,
                      style.smooth ? Subpixel::half : 0,
                      color};
  const Run columns = shape.run_of(shape.radius_x + shape.soft);
  const int reach = shape.radius_y + shape.soft;
  const bool shows = color.a != 0 && shape.radius_x > 0 && shape.radius_y > 0;
  add(shape, shows ? Rect::between(columns.left, Subpixel::pixel_from(shape.center.y - reach),
                                   columns.right, Subpixel::pixel_from(shape.center.y + reach))
                   : Rect());
}

}  // namespace kohaku
