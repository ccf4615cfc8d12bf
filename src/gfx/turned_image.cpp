// Images at any angle but a quarter turn.
#include "turned_image.hpp"

#include <algorithm>
#include <array>

#include "far_sampler.hpp"
#include "image_style.hpp"
#include "sampler.hpp"

namespace kohaku::detail {
namespace {

struct TurnedImage {
  Texture texture;
  std::array<Subpixel, 4> corners;
  Mapping mapping;

  void paint(const Surface& surface) const {
    const Sampler sample = slanted_sampler_for(texture, surface);
    scan_polygon(corners, surface.area,
                 [&](const Trapezoid& part) { sample(surface, texture, mapping, Parts(part)); });
  }
  void cover(Damage& damage) const { damage.add_outline(corners); }
  bool operator==(const TurnedImage&) const = default;
};

/// Runs over `texels` along one side of a turned image.
Plane along(Subpixel start, Vec2 way, const Side& side, Fixed scale, int texels) {
  const Far pixels = std::max<Far>(far_product(side.high - side.low, scale), 1);
  const int span = (side.flipped ? -texels : texels) * Fixed::raw_one;
  return Plane::through(start, side.flipped ? -span : 0, Far{span} * way.x.raw() / pixels,
                        Far{span} * way.y.raw() / pixels);
}

}  // namespace

void add_turned(Canvas& canvas, const Texture& texture, Frame& frame, const FarPoint& position,
                Angle rotation) {
  const Fixed scale = canvas.projection().scale;
  const Point origin = canvas.projection().origin;
  const Vec2 across = direction(rotation);
  const Vec2 down = perpendicular(across);
  const auto& [x, y] = frame.sides;
  const auto subpixel = [&](Far place, int start) {
    return held(subpixel_at(on_canvas(place, scale, start)), Subpixel::farthest);
  };
  std::array<Subpixel, 4> corners;
  // Going clockwise, each corner shares one of its two offsets with the last.
  const auto offset = [](Far length, Vec2 way) {
    return FarPoint{rounded_product(length, way.x), rounded_product(length, way.y)};
  };
  FarPoint kept = offset(x.low, across);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Side& side = i % 2 == 0 ? y : x;
    const FarPoint next =
        offset(i == 1 || i == 2 ? side.high : side.low, i % 2 == 0 ? down : across);
    corners[i] = {subpixel(position.x + kept.x + next.x, origin.x),
                  subpixel(position.y + kept.y + next.y, origin.y)};
    kept = next;
  }
  const Rect bounds = texture.source.empty() ? Rect() : pixel_bounds(corners);
  const Size texels = texels_of(texture, frame.diagonal);
  const int most_texels = std::max(texels.width, texels.height);
  if (is_far(bounds, {most_texels, most_texels})) [[unlikely]] {
    // Measured from the pivot, since the error in a direction grows with the distance.
    const FarPoint pivot{on_canvas(position.x, scale, origin.x),
                         on_canvas(position.y, scale, origin.y)};
    Vec2 way = across;
    for (Side& side : frame.sides) {
      const Far start = long_product(pivot.x, way.x, 0) + long_product(pivot.y, way.y, 0);
      side.low = start + long_product(side.low, scale, 0);
      side.high = start + long_product(side.high, scale, 0);
      way = down;
    }
    canvas.add(FarImage(texture, frame, across), bounds);
    return;
  }
  Mapping mapping{along(corners[0], across, x, scale, texels.width),
                  along(corners[0], down, y, scale, texels.height)};
  if (frame.diagonal) std::swap(mapping.u, mapping.v);
  canvas.add(TurnedImage{texture, corners, mapping}, bounds);
}

}  // namespace kohaku::detail
