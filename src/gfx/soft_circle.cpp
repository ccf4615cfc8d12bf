#include "soft_circle.hpp"

#include <algorithm>

#include "pixel.hpp"

namespace kohaku::detail {
namespace {

constexpr int step = Subpixel::per_pixel;
constexpr int soft = Subpixel::half;

int square_of(int radius) { return radius > 0 ? radius * radius : 0; }

/// Paints `count` columns on one side of the centre, outwards from the column `x`.
void paint_side(const Surface& surface, const SoftCircle& shared_circle, int x, int count,
                int way) {
  const SoftCircle circle = shared_circle;  // A copy can stay in registers.
  const int hole_radius = circle.radius - circle.ring;
  const int outer = square_of(circle.radius + soft);
  const int hole = square_of(hole_radius - soft);
  // Between these two the colour is at its full strength.
  const int body = circle.ring > 6 * soft ? square_of(circle.radius - soft) : 0;
  const int rim = square_of(hole_radius + soft);
  const std::uint32_t ink = spread(circle.color.rgb565());

  // A centre on a left edge is inside, and one on a right edge is not. So a pixel's `reach` is its
  // distance across, and on the right one more.
  const int bias = way > 0 ? 1 : 0;
  const int first = way * (x * step + Subpixel::half - circle.center.x) + bias;
  const int end = first + count * step;
  int start = first;
  for (int y = surface.area.y; y < surface.area.bottom(); ++y) {
    const int height = y * step + Subpixel::half - circle.center.y;
    const int down = height * height;
    while (start != first && (start - step) * (start - step) + down > hole) start -= step;
    while (start != end && start * start + down <= hole) start += step;
    Pixel16* const row = surface.at<Pixel16>(x, y);
    int column = way * ((start - first) >> Subpixel::bits);
    for (int reach = start; reach != end; reach += step, column += way) {
      const int square = reach * reach + down;
      if (square > outer) break;
      int share = 256;
      if (square > body || square <= rim) {
        const int distance = (reach - bias) * (reach - bias) + down;
        share = share_at_depth(circle.radius * circle.radius - distance, circle.radius);
        if (hole_radius > 0)
          share -= share_at_depth(hole_radius * hole_radius - distance, hole_radius);
        if (share <= 0) continue;
      }
      const std::uint32_t weight =
          weight16(static_cast<std::uint32_t>(circle.color.a * share) >> 8U);
      row[column] = mix_spread(spread(row[column]), ink, weight);
    }
  }
}

}  // namespace

void paint_soft_circle(const Surface& surface, const SoftCircle& circle) {
  const Rect& area = surface.area;
  const int middle = std::clamp(Subpixel::pixel_from(circle.center.x), area.x, area.right());
  if (middle > area.x) paint_side(surface, circle, middle - 1, middle - area.x, -1);
  if (middle < area.right()) paint_side(surface, circle, middle, area.right() - middle, 1);
}

}  // namespace kohaku::detail
