#include <algorithm>
#include <cstdlib>
#include <kohaku/display/detail/scroller.hpp>

#include "frame_planner.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// A try that fails costs two more comparisons, and the next frame is much like this one.
constexpr std::uint8_t frames_between_tries = 7;
/// New margins cost a whole frame, so a bar that only flashes up does not get one.
constexpr std::uint8_t frames_until_new_margins = 16;

/// The rectangle as if the axis were x.
Rect laid(const Rect& rect, bool along_x) {
  return along_x ? rect : Rect{rect.y, rect.x, rect.height, rect.width};
}

}  // namespace

Scroller::Scroller(ScrollAxis axis, Size alignment, const Layout& layout)
    : along_panel_x_(axis == ScrollAxis::x),
      along_canvas_x_(along_panel_x_ != layout.is_sideways()) {
  if (axis == ScrollAxis::none || laid(Rect::of(alignment), along_panel_x_).width != 1) return;
  const Rect canvas = Rect::of(layout.canvas());
  const Rect shown = laid(layout.to_panel(canvas), along_panel_x_);
  const int length = laid(canvas, along_canvas_x_).width;
  const int zoom = shown.width / length;
  // Every pixel must be as wide on the panel, which the layout's rounding keeps up to this size.
  if (shown.width != zoom * length || (zoom > 1 && shown.width * zoom > INT16_MAX)) return;
  zoom_ = laid(layout.to_panel({0, 0, 1, 1}), along_panel_x_).x == shown.x ? zoom : -zoom;
}

/// A bar is opaque, stays where it is, and takes up one whole end of the canvas.
Rect Scroller::between_bars(const FramePlanner& planner, Size canvas) const {
  const Rect whole = laid(Rect::of(canvas), along_canvas_x_);
  int start = 0;
  int end = whole.width;
  for (const DrawEntry& entry : planner.now().entries()) {
    const Rect bar = laid(entry.bounds.rect(), along_canvas_x_);
    const auto is_twin = [&](const DrawEntry& old) { return same_bytes(old.bounds, entry.bounds); };
    if (bar.height != whole.height || bar.width > (end - start) / 3 ||
        !planner.now().drawn(entry).has(Drawn::opaque) ||
        std::ranges::none_of(planner.before().entries(), is_twin)) {
      continue;
    }
    if (bar.x <= start) start = std::max(start, bar.right());
    if (bar.right() >= end) end = std::min(end, bar.x);
  }
  return laid(Rect::between(start, 0, end, whole.height), along_canvas_x_);
}

Plan Scroller::choose(const Plan& in_place, FramePlanner& planner, const Layout& layout) {
  const Point moved = in_place.motion;
  const int along = along_canvas_x_ ? moved.x : moved.y;
  const int across = along_canvas_x_ ? moved.y : moved.x;
  const int cost_in_place = planner.cost_of(in_place);
  if (along == 0 || across != 0 || cost_in_place < Rect::of(layout.canvas()).area() / 8) {
    return in_place;
  }
  if (frames_to_rest_ > 0) {
    --frames_to_rest_;
    return in_place;
  }

  // The panel's margins can move only while nothing is scrolled.
  const Rect wanted = between_bars(planner, layout.canvas());
  if (scroll_.offset == 0) region_ = wanted;
  if (wanted == region_) {
    frames_with_other_bars_ = 0;
  } else if (++frames_with_other_bars_ >= frames_until_new_margins) {
    reset();
    return planner.everything();
  }
  if (std::abs(along) >= laid(region_, along_canvas_x_).width) return in_place;

  // A small saving is not worth it, since what stands still is seen to jump until it is sent again.
  const Plan scrolled = planner.scrolled(region_, moved);
  if (planner.cost_of(scrolled) > cost_in_place - cost_in_place / 4) {
    frames_to_rest_ = frames_between_tries;
    return planner.in_place(false);
  }
  const Rect lines = laid(layout.to_panel(region_), along_panel_x_);
  scroll_ = {lines.x, lines.width, (scroll_.offset - along * zoom_ + lines.width) % lines.width};
  return scrolled;
}

Scroller::Piece Scroller::first_piece(const Rect& window) const {
  const auto [first, count, offset] = scroll_;
  const int seam = first + count - offset;
  const Rect lines = laid(window, along_panel_x_);
  int end = lines.right();
  int further = 0;
  if (lines.x < first) {
    end = std::min(end, first);
  } else if (lines.x < first + count) {
    end = std::min(end, lines.x < seam ? seam : first + count);
    further = lines.x < seam ? offset : offset - count;
  }
  return {laid(Rect::between(lines.x, lines.y, end, lines.bottom()), along_panel_x_),
          laid(Rect::between(end, lines.y, lines.right(), lines.bottom()), along_panel_x_),
          along_panel_x_ ? Point{further, 0} : Point{0, further}};
}

}  // namespace kohaku::detail
