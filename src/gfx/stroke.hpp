// The loops of which a brush's strokes are made. An "ink" turns one stored value into pixels:
// `ink(to, value)`.
#pragma once

#include <algorithm>
#include <cstddef>

#include "../pack/image_coding.hpp"
#include "kernels.hpp"

namespace kohaku::detail {

/// A block of stored values, and where they go. It is not empty.
template <class Target, class Stored>
struct Transfer {
  Target* to;
  std::ptrdiff_t down;
  const Stored* from;
  std::ptrdiff_t stride;
  int count;  ///< Of values in a row.
  int height;
};

/// `Step` is how far each value's pixels lie from the last one's: negative to mirror the image.
template <int Step, class Target, class Stored, class Ink>
[[gnu::always_inline]] inline void paint_rows(Transfer<Target, Stored> block, Ink ink) {
  for (;; block.to += block.down, block.from += block.stride) {
    for (int i = 0; i < block.count; ++i) ink(block.to + i * Step, block.from[i]);
    if (--block.height == 0) return;
  }
}

/// The same for an ink that is short enough to repeat. It goes down the block in strips, and each
/// row of a strip is one jump into a line of code with no test in it, whatever its width.
template <int Step, class Target, class Stored, class Ink>
[[gnu::always_inline]] inline void paint_strips(Transfer<Target, Stored> block, Ink ink) {
  if constexpr (is_built_for_size) return paint_rows<Step>(block, ink);
  constexpr int widest = Step == 1 || Step == -1 ? 16 : 8;
  const std::ptrdiff_t to_last_row = (block.height - 1) * block.down;
  for (;; block.to += widest * Step, block.from += widest) {
    const int width = std::min(block.count, widest);
    const Stored* from = block.from;
    for (Target *to = block.to, *last = to + to_last_row;; to += block.down, from += block.stride) {
      const auto item = [&](int i) __attribute__((always_inline)) {
        if (i < widest) ink(to + i * Step, from[i]);
      };
      switch (width) {
        case 16: item(15); [[fallthrough]];
        case 15: item(14); [[fallthrough]];
        case 14: item(13); [[fallthrough]];
        case 13: item(12); [[fallthrough]];
        case 12: item(11); [[fallthrough]];
        case 11: item(10); [[fallthrough]];
        case 10: item(9); [[fallthrough]];
        case 9: item(8); [[fallthrough]];
        case 8: item(7); [[fallthrough]];
        case 7: item(6); [[fallthrough]];
        case 6: item(5); [[fallthrough]];
        case 5: item(4); [[fallthrough]];
        case 4: item(3); [[fallthrough]];
        case 3: item(2); [[fallthrough]];
        case 2: item(1); [[fallthrough]];
        case 1: item(0); break;
        default: __builtin_unreachable();
      }
      if (to == last) break;
    }
    block.count -= widest;
    if (block.count <= 0) return;
  }
}

/// Copies pixels that do not overlap: in pairs, where both sides allow it.
[[gnu::always_inline]] inline void copy_pixels(const Transfer<Pixel16, Pixel16>& block) {
  struct [[gnu::may_alias]] Pair {
    std::uint32_t pixels;
  };
  const auto copy = [](auto* to, const auto& value) { *to = value; };
  const auto addresses =
      reinterpret_cast<std::uintptr_t>(block.to) | reinterpret_cast<std::uintptr_t>(block.from);
  if ((addresses & 2U) != 0 || ((block.down | block.stride | block.count) & 1) != 0) {
    return paint_strips<1>(block, copy);
  }
  paint_strips<1>(Transfer<Pair, Pair>{reinterpret_cast<Pair*>(block.to), block.down >> 1,
                                       reinterpret_cast<const Pair*>(block.from), block.stride >> 1,
                                       block.count >> 1, block.height},
                  copy);
}

/// Calls `paint(run, stored, kind)` for each piece of that part of a run-coded image that is not
/// clear. A run counts from the part's corner.
template <class Stored, class Paint>
[[gnu::always_inline]] inline void each_run(const Image& image, const Rect& part, Paint paint) {
  const RunCoding coding(image);
  const int right = part.right();
  for (int y = 0; y < part.height; ++y) {
    RunCursor cursor(coding, part.y + y);
    for (int x = part.x; x < right; x = cursor.right()) {
      cursor.seek(x);
      if (cursor.kind() == RunKind::clear) continue;
      paint(Rect{x - part.x, y, std::min(cursor.right(), right) - x, 1},
            static_cast<const Stored*>(coding.stored) + cursor.index_of(x), cursor.kind());
    }
  }
}

/// For the forms that are plain arrays.
template <class Stored>
[[nodiscard, gnu::always_inline]] inline Rows<Stored> rows_of(const Image& image, Point from) {
  const std::ptrdiff_t stride = image.width;
  return {static_cast<const Stored*>(image.pixels) + (from.y * stride + from.x), stride};
}

}  // namespace kohaku::detail
