#include <algorithm>
#include <array>
#include <kohaku/gfx/canvas.hpp>

#include "image_style.hpp"
#include "sampler.hpp"

namespace kohaku {
namespace {

using detail::Plane;

struct UprightImage {
  Texture texture;
  Rect target;
  Flips flips;

  void paint(const Surface& surface) const { surface.draw(texture, target, flips); }
  bool operator==(const UprightImage&) const = default;
};

struct TurnedImage {
  Texture texture;
  std::array<Subpixel, 4> corners;
  detail::Mapping mapping;

  void paint(const Surface& surface) const {
    const detail::Sampler sample = detail::slanted_sampler_for(texture, surface);
    detail::scan_polygon(corners, surface.area, [&](const detail::Trapezoid& part) {
      sample(surface, texture, mapping, detail::Parts(part));
    });
  }
  void cover(Damage& damage) const { damage.add_outline(corners); }
  bool operator==(const TurnedImage&) const = default;
};

void add_upright(Canvas& canvas, const Texture& texture, const Rect& target, Flips flips) {
  canvas.add(UprightImage{texture, target, flips}, texture.source.empty() ? Rect() : target,
             texture.image.opaque && texture.tint.a == UINT8_MAX);
}

/// An image's box around its pivot, before any rotation.
struct Frame {
  Box box;
  Flips flips;

  Frame(Size source, const ImageStyle& style) : flips(style.flips) {
    if (flips.diagonal) std::swap(source.width, source.height);
    box = {scaled(-style.pivot, style.scale),
           scaled(Vec2{source.width, source.height} - style.pivot, style.scale)};
    if (style.scale.x < 0) mirror(box.min.x, box.max.x, flips.x);
    if (style.scale.y < 0) mirror(box.min.y, box.max.y, flips.y);
  }

  void turn_a_quarter() {
    box = {{-box.max.y, box.min.x}, {-box.min.y, box.max.x}};
    flips = {!flips.y, flips.x, !flips.diagonal};
  }

  static void mirror(Fixed& low, Fixed& high, bool& flipped) {
    std::swap(low, high);
    flipped = !flipped;
  }
};

/// Runs over `texels` along one side of a turned image, whose length is given in canvas pixels.
Plane along(Subpixel start, Vec2 way, Wide length, int texels, bool flipped) {
  const std::int64_t pixels = std::max<std::int64_t>(length.raw() >> 16, 1);
  const std::int64_t span = std::int64_t{flipped ? -texels : texels} * Fixed::raw_one;
  return Plane::through(start, flipped ? -span : 0, span * way.x.raw() / pixels,
                        span * way.y.raw() / pixels);
}

void add_turned(Canvas& canvas, const Texture& texture, const Frame& frame, Vec2 position,
                Angle rotation) {
  const Vec2 across = direction(rotation);
  const Vec2 down = perpendicular(across);
  const auto corner = [&](Fixed x, Fixed y) {
    return canvas.to_subpixel(position + across * x + down * y);
  };
  const Box& box = frame.box;
  const std::array corners{corner(box.min.x, box.min.y), corner(box.max.x, box.min.y),
                           corner(box.max.x, box.max.y), corner(box.min.x, box.max.y)};
  const Fixed scale = canvas.projection().scale;
  const bool swapped = frame.flips.diagonal;
  const Size source = texture.source.size();
  const Plane first = along(corners[0], across, product(box.size().x, scale),
                            swapped ? source.height : source.width, frame.flips.x);
  const Plane second = along(corners[0], down, product(box.size().y, scale),
                             swapped ? source.width : source.height, frame.flips.y);
  canvas.add(TurnedImage{texture, corners, {swapped ? second : first, swapped ? first : second}},
             texture.source.empty() ? Rect() : detail::pixel_bounds(corners));
}

}  // namespace

void Canvas::stretch(const Image& image, const Box& box, const ImageStyle& style) {
  add_upright(*this, detail::texture_of(image, style), to_pixels(box), style.flips);
}

void Canvas::image(const Image& image, Vec2 position, const ImageStyle& style) {
  constexpr int quarter = (90_deg).raw();
  const Texture texture = detail::texture_of(image, style);
  if (style.rotation == Angle() && style.scale == Vec2{1, 1} && !style.flips.diagonal) {
    const Vec2 size{texture.source.width, texture.source.height};
    add_upright(*this, texture, to_pixels(Box::at(position - style.pivot, size)), style.flips);
    return;
  }
  Frame frame(texture.source.size(), style);
  if (style.rotation.raw() % quarter != 0) {
    add_turned(*this, texture, frame, position, style.rotation);
    return;
  }
  // Quarter turns stay on the pixel grid, so they are exact.
  for (int turned = 0; turned < style.rotation.raw(); turned += quarter) frame.turn_a_quarter();
  add_upright(*this, texture, to_pixels(frame.box.moved(position)), frame.flips);
}

}  // namespace kohaku
