#include <algorithm>
#include <kohaku/display/layout.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// Sides are at most 8,192, so no wide division is needed here or for a pixel's place.
Fixed ratio(int side, int other) { return Fixed::from_raw(side * Fixed::raw_one / other); }

Fixed fitting_scale(Size content, Size room, Fit fit) {
  const Fixed scale = min(ratio(room.width, content.width), ratio(room.height, content.height));
  if (fit == Fit::whole && scale >= 1) return scale.floor();
  return max(scale, Fixed::from_raw(1));
}

Size scaled(Size size, Fixed scale, Size most) {
  return {std::clamp((scale * size.width).round(), 1, most.width),
          std::clamp((scale * size.height).round(), 1, most.height)};
}

Projection project(Size view, Size canvas, Fixed scale) {
  const Size shown = scaled(view, scale, canvas);
  return {canvas, scale, {(canvas.width - shown.width) / 2, (canvas.height - shown.height) / 2}};
}

/// A touch may be reported from anywhere, so it is held where later sums cannot overflow.
Fixed bounded(std::int64_t raw) {
  constexpr std::int64_t farthest = std::int64_t{16000} * Fixed::raw_one;
  return Fixed::from_raw(static_cast<std::int32_t>(std::clamp(raw, -farthest, farthest)));
}

Fixed times(Fixed a, Fixed b) { return bounded(product(a, b).raw() >> 16); }
Fixed over(Fixed a, Fixed b) { return bounded(Wide(a).raw() / b.raw()); }

}  // namespace

Layout::Layout(const Display& display, Size panel, Mounting mounting)
    : swapped_(mounting.rotation == Rotation::quarter ||
               mounting.rotation == Rotation::three_quarters) {
  const Size upright = swapped_ ? Size{panel.height, panel.width} : panel;
  Size picture;
  if (display.canvas.empty()) {
    const Fixed scale = fitting_scale(display.view, upright, display.fit);
    picture = display.fit == Fit::extend ? upright : scaled(display.view, scale, upright);
    projection_ = project(display.view, picture, scale);
  } else {
    picture = scaled(display.canvas, fitting_scale(display.canvas, upright, display.fit), upright);
    projection_ = project(display.view, display.canvas,
                          fitting_scale(display.view, display.canvas, Fit::letterbox));
  }
  const auto axis = [](int room, int shown, int pixels, bool reversed) {
    return Axis{room, (room - shown) / 2, ratio(pixels, shown).raw(), reversed};
  };
  x_ = axis(upright.width, picture.width, canvas().width,
            (mounting.rotation >= Rotation::half) != mounting.mirrored);
  y_ = axis(upright.height, picture.height, canvas().height,
            mounting.rotation == Rotation::quarter || mounting.rotation == Rotation::half);
}

int Layout::Axis::to_canvas(int on_panel) const {
  const int place = (reversed ? panel_size - 1 - on_panel : on_panel) - start;
  if (step == Fixed::raw_one) return place;
  return static_cast<int>((std::int64_t{place} * step + step / 2) >> 16);
}

int Layout::Axis::first_showing(int on_canvas) const {
  constexpr int farthest = 16384;
  if (step == Fixed::raw_one) return start + on_canvas;
  return start + static_cast<int>((std::clamp(on_canvas, -farthest, farthest) * Fixed::raw_one -
                                   step / 2 + step - 1) /
                                  step);
}

Fixed Layout::Axis::to_canvas(Fixed on_panel) const {
  const Fixed place = bounded(on_panel.raw());
  return times((reversed ? panel_size - place : place) - start, Fixed::from_raw(step));
}

Fixed Layout::Axis::to_panel(Fixed on_canvas) const {
  const Fixed place = over(on_canvas, Fixed::from_raw(step)) + start;
  return reversed ? panel_size - place : place;
}

Point Layout::to_canvas(Point on_panel) const {
  if (swapped_) std::swap(on_panel.x, on_panel.y);
  return {x_.to_canvas(on_panel.x), y_.to_canvas(on_panel.y)};
}

Rect Layout::to_canvas(const Rect& on_panel) const {
  const Point first = to_canvas(Point{on_panel.x, on_panel.y});
  const Point last = to_canvas(Point{on_panel.right() - 1, on_panel.bottom() - 1});
  return Rect{first.x, first.y, 1, 1}.joined({last.x, last.y, 1, 1});
}

Rect Layout::to_panel(const Rect& on_canvas) const {
  const auto range = [](const Axis& axis, int begin, int end) {
    const int first = std::clamp(axis.first_showing(begin), 0, axis.panel_size);
    const int past = std::clamp(axis.first_showing(end), 0, axis.panel_size);
    return std::pair(axis.reversed ? axis.panel_size - past : first, past - first);
  };
  const auto [x, width] = range(x_, on_canvas.x, on_canvas.right());
  const auto [y, height] = range(y_, on_canvas.y, on_canvas.bottom());
  // NOLINTNEXTLINE(readability-suspicious-call-argument): swapping them is the point
  return swapped_ ? Rect{y, x, height, width} : Rect{x, y, width, height};
}

Vec2 Layout::to_view(Vec2 on_panel) const {
  if (swapped_) std::swap(on_panel.x, on_panel.y);
  return {over(x_.to_canvas(on_panel.x) - projection_.origin.x, projection_.scale),
          over(y_.to_canvas(on_panel.y) - projection_.origin.y, projection_.scale)};
}

Vec2 Layout::from_view(Vec2 in_view) const {
  const Fixed x = x_.to_panel(times(in_view.x, projection_.scale) + projection_.origin.x);
  const Fixed y = y_.to_panel(times(in_view.y, projection_.scale) + projection_.origin.y);
  return swapped_ ? Vec2{y, x} : Vec2{x, y};
}

bool Layout::is_direct() const {
  return !swapped_ && !x_.reversed && !y_.reversed && x_.step == Fixed::raw_one &&
         y_.step == Fixed::raw_one;
}

}  // namespace kohaku
