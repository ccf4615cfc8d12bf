// Whole pixels of an image, a canvas or a panel. `Vec2` and `Box` are for world and view units, and
// neither kind converts to the other by itself.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <concepts>

namespace kohaku {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  friend constexpr bool operator==(Size, Size) = default;
};

/// Holds the pixels from `x` up to, but not including, `right()`; likewise downwards.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
  [[nodiscard]] static constexpr Rect between(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
  }

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  [[nodiscard]] constexpr bool empty() const { return size().empty(); }
  [[nodiscard]] constexpr int area() const { return empty() ? 0 : width * height; }
  [[nodiscard]] constexpr Rect moved(int dx, int dy) const {
    return {x + dx, y + dy, width, height};
  }

  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] constexpr bool contains(const Rect& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }

  /// The pixels that are in both; `empty()` if there are none.
  [[nodiscard]] constexpr Rect intersection(const Rect& other) const {
    return between(x > other.x ? x : other.x, y > other.y ? y : other.y,
                   right() < other.right() ? right() : other.right(),
                   bottom() < other.bottom() ? bottom() : other.bottom());
  }
  /// The smallest rectangle that holds both.
  [[nodiscard]] constexpr Rect joined(const Rect& other) const {
    if (empty()) return other;
    if (other.empty()) return *this;
    return between(x < other.x ? x : other.x, y < other.y ? y : other.y,
                   right() > other.right() ? right() : other.right(),
                   bottom() > other.bottom() ? bottom() : other.bottom());
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace kohaku
