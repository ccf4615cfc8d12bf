// A rectangle of the canvas in eight bytes, for the long lists of them that a frame keeps.
#pragma once

#include <cstdint>
#include <kohaku/math/rect.hpp>

namespace kohaku::detail {

struct alignas(4) Patch {
  std::int16_t left;
  std::int16_t top;
  std::int16_t right;
  std::int16_t bottom;

  [[nodiscard]] static constexpr Patch between(int left, int top, int right, int bottom) {
    return {static_cast<std::int16_t>(left), static_cast<std::int16_t>(top),
            static_cast<std::int16_t>(right), static_cast<std::int16_t>(bottom)};
  }
  [[nodiscard]] static constexpr Patch of(const Rect& rect) {
    return between(rect.x, rect.y, rect.right(), rect.bottom());
  }

  [[nodiscard]] constexpr Rect rect() const { return Rect::between(left, top, right, bottom); }
  [[nodiscard]] constexpr int area() const { return (right - left) * (bottom - top); }
};

}  // namespace kohaku::detail
