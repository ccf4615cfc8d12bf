// Finds the shapes near a window without looking at all of them. The canvas is cut into slabs, in
// rows and in columns, and each slab has a bit for each shape that starts no later than in it, and
// one for each that ends no sooner. So four words answer for 32 shapes, in their order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <kohaku/gfx/draw_list.hpp>
#include <span>

#include "bit_number.hpp"

namespace kohaku::detail {

class ShapeIndex {
 public:
  [[nodiscard]] static std::size_t words_for(const DrawList& list, Size canvas);

  /// `words` has `words_for(list, canvas)` items.
  ShapeIndex(const DrawList& list, Size canvas, std::span<std::uint32_t> words);

  /// Calls `visit(entry)`, from the bottom up, for all that reach the area and for some near it.
  template <class Visit>
  [[gnu::always_inline]] void each_near(const Rect& area, Visit visit) const {
    const int left = columns_.ending(area.x);
    const int right = columns_.starting(area.right() - 1);
    const int top = rows_.ending(area.y);
    const int bottom = rows_.starting(area.bottom() - 1);
    const int stride = rows_.end();
    const DrawEntry* group = entries_;
    for (const std::uint32_t *words = words_.data(), *end = words + words_.size(); words != end;
         words += stride, group += 32) {
      for (std::uint32_t bits = words[left] & words[right] & words[top] & words[bottom]; bits != 0;
           bits &= bits - 1) {
        visit(group[bit_number(bits & (0 - bits))]);
      }
    }
  }

 private:
  /// The slabs along one axis, and where their words lie among those of a group of 32 shapes.
  struct Slabs {
    Slabs(int pixels, int first_word);

    [[nodiscard]] int of(int pixel) const { return std::clamp(pixel >> bits, 0, count - 1); }
    [[nodiscard]] int starting(int pixel) const { return first + of(pixel); }
    [[nodiscard]] int ending(int pixel) const { return first + count + of(pixel); }
    [[nodiscard]] int end() const { return first + 2 * count; }
    void spread(std::uint32_t* words) const;

    int first;
    int bits = 0;  ///< A slab is two to this power thick.
    int count;
  };

  const DrawEntry* entries_;
  std::span<std::uint32_t> words_;
  Slabs columns_;
  Slabs rows_;
};

}  // namespace kohaku::detail
