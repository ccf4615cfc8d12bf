#include "far_sampler.hpp"

#include <algorithm>
#include <cstdlib>

#include "sampler.hpp"

namespace kohaku::detail {
namespace {

constexpr int longest_run = 256;

/// Whether even steps from `first` to `last` put every texel's edge within a quarter of a pixel of
/// its place. Never across an edge of the shape.
bool can_step(int first, int last, int pixels) {
  if (first >> 16 == last >> 16) return true;
  return std::min(first, last) > after_texture && std::abs(last - first) >= 4 * pixels * pixels;
}

Plane stepping(int first, int last, Span run) {
  const int slope = (last - first) / std::max(run.right - run.left - 1, 1);
  const Plane from_start{static_cast<std::uint32_t>(first), slope};
  return {static_cast<std::uint32_t>(from_start.at(-run.left, 0)), slope};
}

}  // namespace

bool is_beyond_mapping(const Rect& bounds, Size texels) {
  constexpr int limit = Subpixel::farthest / Subpixel::per_pixel;
  const auto is_beyond = [](int start, int pixels, int count) {
    return start <= -limit || start + pixels >= limit || pixels * pixels >> 17 > count;
  };
  return is_beyond(bounds.x, bounds.width, texels.width) ||
         is_beyond(bounds.y, bounds.height, texels.height);
}

void paint_far_row(const Surface& surface, const Texture& texture, int y, Span span,
                   FunctionRef<Point(int)> texel_at) {
  const Sampler sample = sampler_for(texture, surface.format);
  const int end = std::min(span.right, surface.area.right());
  // Runs start at multiples of their length, so they are the same whatever part is painted.
  for (int x = std::max(span.left, surface.area.x), length = longest_run; x < end;) {
    const Span run{std::max(x & -length, span.left), std::min((x & -length) + length, span.right)};
    const Point first = texel_at(run.left);
    const Point last = texel_at(run.right - 1);
    if (!can_step(first.x, last.x, length) || !can_step(first.y, last.y, length)) {
      length /= 2;
      continue;
    }
    if (std::min(first.x, first.y) > after_texture) {
      sample(surface, texture, {stepping(first.x, last.x, run), stepping(first.y, last.y, run)},
             Parts(Trapezoid{y, y + 1, Edge::upright(run.left), Edge::upright(run.right)}));
    }
    x = run.right;
    length = std::min(x & -x, longest_run);
  }
}

}  // namespace kohaku::detail
