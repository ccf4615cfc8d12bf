// The canvas's state, and fills. Every other shape has a file of its own.
#include <algorithm>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/gfx/detail/far.hpp>

namespace kohaku {
namespace {

struct Fill : detail::EngineShape {
  Color color;

  void paint(const Surface& surface) const { surface.fill(surface.area, color); }
  [[nodiscard]] bool suits_swapped() const { return color.a == UINT8_MAX; }
  bool cover_changes(const Fill& before, Point /*moved*/, Damage& /*damage*/) const {
    return color == before.color;
  }
  bool operator==(const Fill&) const = default;
};

}  // namespace

void Canvas::begin(DrawList& list, const Projection& projection) {
  list.clear();
  list_ = &list;
  projection_ = projection;
  reach_ = 0;
  begin_group(0);
}

void Canvas::begin_group(std::uint32_t group) {
  group_ = (group + 1) * 0x85EBCA6BU;
  key_ = group_;
  layer_ = 0;
  unclip();
}

Box Canvas::visible() const {
  const auto to_view = [&](int pixels) {
    const std::int64_t raw = detail::divide(Wide(pixels).raw(), projection_.scale.raw());
    return Fixed::from_raw(detail::held(raw, INT32_MAX));
  };
  const Rect area =
      Rect::of(projection_.canvas).moved(-projection_.origin.x, -projection_.origin.y);
  return {{to_view(area.x), to_view(area.y)}, {to_view(area.right()), to_view(area.bottom())}};
}

Rect Canvas::to_pixels(const Box& box) const {
  const Subpixel low = to_subpixel(box.min);
  const Subpixel high = to_subpixel(box.max);
  return Rect::between(Subpixel::pixel_from(low.x), Subpixel::pixel_from(low.y),
                       Subpixel::pixel_from(high.x), Subpixel::pixel_from(high.y));
}

void Canvas::fill(const Box& box, Color color) {
  add(Fill{{}, color}, color.a == 0 ? Rect() : to_pixels(box), color.a == UINT8_MAX);
}

void Canvas::outline(const Box& box, Color color, Fixed width) {
  // A wide rim reaches the canvas from a side that is far away.
  const Fixed scale = projection_.scale;
  const Point origin = projection_.origin;
  using detail::distant_pixel;
  const Rect outer = Rect::between(
      distant_pixel(box.min.x, scale, origin.x), distant_pixel(box.min.y, scale, origin.y),
      distant_pixel(box.max.x, scale, origin.x), distant_pixel(box.max.y, scale, origin.y));
  const int rim = std::max(1, distant_pixel(width, scale, 0));
  const int top = std::min(outer.y + rim, outer.bottom());
  const int bottom = std::max(outer.bottom() - rim, top);
  const int left = std::min(outer.x + rim, outer.right());
  const int right = std::max(outer.right() - rim, left);
  for (const Rect& side : {Rect::between(outer.x, outer.y, outer.right(), top),
                           Rect::between(outer.x, bottom, outer.right(), outer.bottom()),
                           Rect::between(outer.x, top, left, bottom),
                           Rect::between(right, top, outer.right(), bottom)}) {
    add(Fill{{}, color}, side, color.a == UINT8_MAX);
  }
}

}  // namespace kohaku
