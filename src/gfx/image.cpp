#include <algorithm>
#include <array>
#include <kohaku/gfx/detail/painters.hpp>
#include <kohaku/gfx/detail/world_image.hpp>

#include "blit.hpp"
#include "byte_order.hpp"
#include "far_image.hpp"
#include "far_sampler.hpp"
#include "image_style.hpp"
#include "plain_image.hpp"
#include "turned_image.hpp"

// The small steps below cost less inline than their calls do, but a build for size shares them.
#ifdef __OPTIMIZE_SIZE__
#define KOHAKU_FLATTEN
#else
#define KOHAKU_FLATTEN [[gnu::flatten]]
#endif

namespace kohaku {

using namespace detail;

namespace {

struct UprightImage : EngineShape {
  Texture texture;
  Rect target;
  Flips flips;

  void paint(const Surface& surface) const { draw_texture(surface, texture, target, flips); }
  [[nodiscard]] static bool suits_swapped() { return false; }
  [[nodiscard]] Point place() const { return {target.x, target.y}; }
  bool cover_changes(const UprightImage& before, Point moved, Damage& /*damage*/) const {
    return *this ==
           UprightImage{{}, before.texture, before.target.moved(moved.x, moved.y), before.flips};
  }
  bool operator==(const UprightImage&) const = default;
};

constexpr int farthest_pixel = Subpixel::farthest / Subpixel::per_pixel;

/// An image's box around its pivot, along one direction.
Side side_of(int texels, Fixed pivot, Far scale, bool flipped) {
  // `rounded_product(scale, texels - pivot)`, for a difference that may be more than a Fixed holds.
  const bool ends_ahead = (texels * Fixed::raw_one > pivot.raw()) != (scale < 0);
  const Far end = scale * texels - far_product(scale, pivot, ends_ahead ? 0x7FFF : 0x8000);
  const Far start = -rounded_product(scale, pivot);
  return scale < 0 ? Side{end, start, !flipped} : Side{start, end, flipped};
}

/// One axis of the way from the world to the view.
struct Sightline {
  Far offset;  ///< Of a position from the viewpoint's centre, with y down.
  Fixed zoom;
  Fixed middle;

  /// Where a place shows that lies so far beyond the position.
  [[nodiscard]] Far to_view(Far beyond) const {
    return (zoom == 1 ? offset + beyond : far_product(offset + beyond, zoom)) + middle.raw();
  }
};

std::array<Sightline, 2> sightlines(const Viewpoint& viewpoint, Vec2 position) {
  const Far right = Far{position.x.raw()} - viewpoint.center.x.raw();
  const Far down = Far{position.y.raw()} - viewpoint.center.y.raw();
  return {{{right, viewpoint.zoom, viewpoint.middle.x},
           {viewpoint.y_up ? -down : down, viewpoint.zoom, viewpoint.middle.y}}};
}

/// Moves a place on the canvas to the edge of a pixel, and returns that pixel, held. Upright images
/// end on whole pixels, whatever their size, so that neighbours have no seam.
int snap(Far& place) {
  const std::int64_t pixel = pixel_at(place);
  place = pixel * Fixed::raw_one;
  return held(pixel, farthest_pixel);
}

/// Takes an upright frame from view units to the pixels that it covers.
Rect snap(Frame& frame, Fixed scale, Point origin) {
  const auto pixel = [&](Far& place, int start) {
    place = on_canvas(place, scale, start);
    return snap(place);
  };
  auto& [x, y] = frame.sides;
  return Rect::between(pixel(x.low, origin.x), pixel(y.low, origin.y), pixel(x.high, origin.x),
                       pixel(y.high, origin.y));
}

/// The frame is in view units, and is used up.
void add_upright(Canvas& canvas, const Texture& texture, Frame& frame) {
  Rect target = snap(frame, canvas.projection().scale, canvas.projection().origin);
  if (texture.source.empty()) target = {};
  const bool opaque = texture.image.opaque && texture.tint.a == UINT8_MAX;
  if (is_far(target, texels_of(texture, frame.diagonal))) [[unlikely]] {
    canvas.add(FarImage(texture, frame, {1, 0}), target, opaque);
    return;
  }
  const Flips flips{frame.sides[0].flipped, frame.sides[1].flipped, frame.diagonal};
  if (!target.empty() && target.size() == texture.source.size() && !flips.diagonal &&
      texture.tint == Color::white() && Edges::suit(texture.image) &&
      Edges::suit(Point{target.x, target.y})) {
    add_plain_image(canvas, texture.image, opaque, Edges::of(texture.source, flips), target);
  } else {
    canvas.add(UprightImage{{}, texture, target, flips}, target, opaque);
  }
}

/// The frame lies round the position, in the world. Its edges are found there first, so that
/// images that meet in the world leave no seam.
void add_upright(Canvas& canvas, const Texture& texture, Frame& frame,
                 const std::array<Sightline, 2>& lines) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    Side& side = frame.sides[axis];
    side.low = lines[axis].to_view(side.low);
    side.high = lines[axis].to_view(side.high);
  }
  add_upright(canvas, texture, frame);
}

}  // namespace

[[gnu::noinline]] KOHAKU_FLATTEN void detail::draw_image(Canvas& canvas, const Image& image,
                                                         const ImageStyle& style, Vec2 position,
                                                         const FarPoint& scale,
                                                         const Viewpoint& viewpoint) {
  constexpr int quarter = (90_deg).raw();
  const Texture texture = texture_of(image, style);
  const Size texels = texels_of(texture, style.flips.diagonal);
  const std::array<Sightline, 2> lines = sightlines(viewpoint, position);
  const bool upright = style.rotation.raw() % quarter == 0;
  const auto zoomed = [&](Far factor) {
    return upright ? factor : rounded_product(factor, viewpoint.zoom);
  };
  Frame frame{{side_of(texels.width, style.pivot.x, zoomed(scale.x), style.flips.x),
               side_of(texels.height, style.pivot.y, zoomed(scale.y), style.flips.y)},
              style.flips.diagonal};
  if (!upright) {
    add_turned(canvas, texture, frame, {lines[0].to_view(0), lines[1].to_view(0)}, style.rotation);
    return;
  }
  // Quarter turns stay on the pixel grid, so they are exact.
  auto& [x, y] = frame.sides;
  for (int turned = 0; turned < style.rotation.raw(); turned += quarter) {
    y = std::exchange(x, y.mirrored());
    frame.diagonal = !frame.diagonal;
  }
  add_upright(canvas, texture, frame, lines);
}

[[gnu::cold]] void detail::stretch_image(Canvas& canvas, const Image& image,
                                         const ImageStyle& style, Vec2 center, const FarPoint& size,
                                         const Viewpoint& viewpoint) {
  // As in `Box::around`, an odd last place goes to the side that is higher in the world.
  const FarPoint low{-size.x / 2, viewpoint.y_up ? size.y / 2 - size.y : -size.y / 2};
  Frame frame = Frame::between(low, {low.x + size.x, low.y + size.y}, style.flips);
  add_upright(canvas, texture_of(image, style), frame, sightlines(viewpoint, center));
}

void detail::draw_stretched(const Surface& surface, const Texture& texture, FarPoint low,
                            FarPoint high, Flips flips) {
  Frame frame = Frame::between(low, high, flips);
  const Rect target = snap(frame, 1, {});
  if (is_far(target, texels_of(texture, flips.diagonal))) {
    const FarImage image(texture, frame, {1, 0});
    const Surface part = surface.clipped(target);
    const auto paint = [&](const Surface& native) { image.paint(native); };
    is_swapped(part.format) ? paint_unswapped(part, paint) : paint(part);
  } else {
    draw_texture(surface, texture, target, flips);
  }
}

void Canvas::stretch(const Image& image, const Box& box, const ImageStyle& style) {
  link_plain_painters();
  add_stretched(image, box, style);
}

void Canvas::image(const Image& image, Vec2 position, const ImageStyle& style) {
  link_plain_painters();
  add_image(image, position, style);
}

void Canvas::image(Handle<Image> handle, Vec2 position, const ImageStyle& style) {
  add_image(pack_->get(handle), position, style);
}

void Canvas::stretch(Handle<Image> handle, const Box& box, const ImageStyle& style) {
  add_stretched(pack_->get(handle), box, style);
}

KOHAKU_FLATTEN void Canvas::add_stretched(const Image& image, const Box& box,
                                          const ImageStyle& style) {
  Frame frame = Frame::between(FarPoint::of(box.min), FarPoint::of(box.max), style.flips);
  add_upright(*this, texture_of(image, style), frame);
}

KOHAKU_FLATTEN void Canvas::add_image(const Image& image, Vec2 position, const ImageStyle& style) {
  if (style.rotation != Angle() || style.scale != Vec2{1, 1} || style.flips.diagonal) {
    draw_image(*this, image, style, position, FarPoint::of(style.scale), {});
    return;
  }
  const Texture texture = texture_of(image, style);
  const FarPoint low{Far{position.x.raw()} - style.pivot.x.raw(),
                     Far{position.y.raw()} - style.pivot.y.raw()};
  const FarPoint high{low.x + Far{texture.source.width} * Fixed::raw_one,
                      low.y + Far{texture.source.height} * Fixed::raw_one};
  Frame frame = Frame::between(low, high, style.flips);
  add_upright(*this, texture, frame);
}

}  // namespace kohaku
