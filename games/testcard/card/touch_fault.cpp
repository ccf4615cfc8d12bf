#include "touch_fault.hpp"

#include <algorithm>

namespace testcard {
namespace {

using kohaku::Point;

/// A press may miss by the way between two targets divided by this.
constexpr int tolerance_divisor = 12;

int magnitude(int value) { return value < 0 ? -value : value; }

Point way(Point from, Point to) { return {to.x - from.x, to.y - from.y}; }

/// Whether it runs clearly along that axis, and for a fair part of that length.
bool runs(int along, int across, int length) {
  return magnitude(along) > 2 * magnitude(across) && magnitude(along) > length / 4;
}

}  // namespace

TouchAdvice judge_touch(const Corners& targets, const Corners& presses) {
  const int width = targets[1].x - targets[0].x;
  const int height = targets[2].y - targets[0].y;
  const Point right = way(presses[0], presses[1]);
  const Point down = way(presses[0], presses[2]);
  if (runs(right.y, right.x, height) && runs(down.x, down.y, width)) return {"toggle", "sideways"};
  if (!runs(right.x, right.y, width) || !runs(down.y, down.x, height)) return {"try again"};
  if (right.x < 0) return {"swap", "left_right"};
  if (down.y < 0) return {"swap", "top_bottom"};

  const auto misses = [&](int Point::* axis, int length) {
    return !std::ranges::equal(targets, presses, [&](Point target, Point press) {
      return magnitude(press.*axis - target.*axis) <= length / tolerance_divisor;
    });
  };
  if (misses(&Point::x, width)) return {"adjust", "left_right"};
  if (misses(&Point::y, height)) return {"adjust", "top_bottom"};
  return {"touch is ok"};
}

}  // namespace testcard
