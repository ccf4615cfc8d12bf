// Images at any angle but a quarter turn.
#include "turned_image.hpp"

#include <algorithm>
#include <array>

#include "far_sampler.hpp"
#include "image_style.hpp"
#include "kernels.hpp"
#include "round_sampler.hpp"
#include "sampler.hpp"
#include "visible_reach.hpp"

namespace kohaku::detail {
namespace {

using Corners = std::array<Subpixel, 4>;

/// It damages its bounds, which is the cheapest to plan for.
struct TurnedImage {
  Texture texture;
  Corners corners;
  Mapping mapping;
  int radius = 0;  ///< Of the circle in which it shows anything, in subpixels; 0 if unknown.

  [[nodiscard]] Circle circle() const {
    return {{(corners[0].x + corners[2].x) >> 1, (corners[0].y + corners[2].y) >> 1}, radius};
  }

  void paint(const Surface& surface) const {
    std::array<Trapezoid, 3> parts;  // NOLINT(*-member-init): only what is used is set
    std::size_t count = 0;
    scan_polygon(corners, surface.area, [&](const Trapezoid& part) { parts[count++] = part; });
    if (count == 0) return;
    const Parts all(parts.data(), static_cast<int>(count));
    if (!is_built_for_size && radius != 0 && paint_round(surface, texture, mapping, all, circle()))
      return;
    slanted_sampler_for(texture, surface)(surface, texture, mapping, all);
  }
  bool operator==(const TurnedImage&) const = default;
};

/// One that leaves much of its bounds empty.
struct SlantedImage : TurnedImage {
  void cover(Damage& damage) const { damage.add_outline(corners); }
  bool operator==(const SlantedImage&) const = default;
};

/// One side of a turned image.
struct Stretch {
  Stretch(const Side& side, Fixed scale, int count)
      : pixels(std::max<Far>(far_product(side.high - side.low, scale), 1)),
        texels(count),
        flipped(side.flipped) {}

  /// Runs over the texels, from the corner at `start`.
  [[nodiscard]] Plane along(Subpixel start, Vec2 way) const {
    const int span = (flipped ? -texels : texels) * Fixed::raw_one;
    const auto slope = [&](Fixed share) -> Far {
      if (pixels == Far{texels} * Fixed::raw_one) return flipped ? -share.raw() : share.raw();
      return Far{span} * share.raw() / pixels;
    };
    return Plane::through(start, flipped ? -span : 0, slope(way.x), slope(way.y));
  }
  /// Rounded up. This and `to_subpixels` are for an image that is not far.
  [[nodiscard]] int subpixels() const { return static_cast<int>(pixels / far_per_subpixel) + 1; }
  [[nodiscard]] int whole_pixels() const { return subpixels() >> Subpixel::bits; }
  /// From 16ths of a texel.
  [[nodiscard]] int to_subpixels(int length) const {
    return length * subpixels() / (texels * Subpixel::per_pixel) + 1;
  }

  Far pixels;
  int texels;
  bool flipped;
};

/// Clockwise, from the one where both of the frame's sides start.
Corners corners_of(const Frame& frame, const FarPoint& position, Vec2 across,
                   const Projection& projection) {
  const auto& [x, y] = frame.sides;
  const auto subpixel = [&](Far place, int start) {
    return held(subpixel_at(on_canvas(place, projection.scale, start)), Subpixel::farthest);
  };
  const auto offset = [](Far length, Vec2 way) {
    return FarPoint{rounded_product(length, way.x), rounded_product(length, way.y)};
  };
  Corners corners;
  // Each corner shares one of its two offsets with the last.
  FarPoint kept = offset(x.low, across);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Side& side = i % 2 == 0 ? y : x;
    const FarPoint next = offset(i == 1 || i == 2 ? side.high : side.low,
                                 i % 2 == 0 ? perpendicular(across) : across);
    corners[i] = {subpixel(position.x + kept.x + next.x, projection.origin.x),
                  subpixel(position.y + kept.y + next.y, projection.origin.y)};
    kept = next;
  }
  return corners;
}

/// In subpixels; 0 if it is not worth finding.
int visible_radius(Canvas& canvas, const Texture& texture, const Stretch& x, const Stretch& y) {
  // Measuring an image that is much shrunk would cost more than painting it.
  const auto is_worth_it = [](const Stretch& side) {
    return side.pixels < Far{longest_reached_side / 2} * Fixed::raw_one &&
           side.texels <= 2 * side.whole_pixels();
  };
  // Only a pack's pixels, which follow their palette, are sure to stay as they are until painted.
  const Image& image = texture.image;
  const bool is_packed =
      image.palette != nullptr && image.palette + image.palette_size == image.pixels;
  if (is_built_for_size || !is_packed || image.opaque || !is_worth_it(x) || !is_worth_it(y))
    return 0;
  // For the rounding of the mapping, in 16ths of a texel, and of the corners, in subpixels.
  constexpr int mapping_error = 1;
  constexpr int corner_error = 2;
  constexpr int filter_reach = 12;
  const int reach = canvas.reach_of(texture.image, texture.source) + mapping_error +
                    (texture.smooth ? filter_reach : 0);
  return std::max(x.to_subpixels(reach), y.to_subpixels(reach)) + corner_error;
}

/// Whether the pixels that an outline spares are worth its planning, and further windows.
bool needs_outline(const Rect& bounds, const Stretch& x, const Stretch& y) {
  constexpr int least_spared = 1024;
  if (std::max(x.pixels, y.pixels) > Far{ordinary_side} * Fixed::raw_one) return true;
  const int covered = x.whole_pixels() * y.whole_pixels();
  return bounds.area() - covered > std::max(least_spared, covered / 4);
}

}  // namespace

void add_turned(Canvas& canvas, const Texture& texture, Frame& frame, const FarPoint& position,
                Angle rotation) {
  const Fixed scale = canvas.projection().scale;
  const Point origin = canvas.projection().origin;
  const Vec2 across = direction(rotation);
  const Vec2 down = perpendicular(across);
  const Corners corners = corners_of(frame, position, across, canvas.projection());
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
  // What is out of sight still takes its key, so that the shapes after it keep theirs.
  if (bounds.intersection(Rect::of(canvas.projection().canvas)).empty()) {
    canvas.add(TurnedImage{}, {});
    return;
  }
  const Stretch x(frame.sides[0], scale, texels.width);
  const Stretch y(frame.sides[1], scale, texels.height);
  SlantedImage shape{{texture, corners, {x.along(corners[0], across), y.along(corners[0], down)}}};
  if (frame.diagonal) std::swap(shape.mapping.u, shape.mapping.v);
  shape.radius = visible_radius(canvas, texture, x, y);
  const Rect visible = shape.radius == 0 ? bounds : bounds.intersection(shape.circle().bounds());
  if (needs_outline(visible, x, y)) {
    canvas.add(shape, visible);
  } else {
    canvas.add<TurnedImage>(shape, visible);
  }
}

}  // namespace kohaku::detail

int kohaku::Canvas::reach_of(const Image& image, const Rect& source) {
  if (reach_ == 0 || image != reached_image_ || source != reached_source_) {
    reached_image_ = image;
    reached_source_ = source;
    reach_ = detail::visible_reach(image, source);
  }
  return reach_;
}
