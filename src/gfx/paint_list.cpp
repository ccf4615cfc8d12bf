// Paints the shapes of a draw list that reach one surface.
#include "paint_list.hpp"

#include <algorithm>
#include <array>
#include <kohaku/base/detail/processor.hpp>

#include "byte_order.hpp"
#include "kernels.hpp"
#include "shape_index.hpp"

namespace kohaku {
namespace detail {
namespace {

/// Shapes are gathered in batches. The first batch, which is usually all, decides what is hidden
/// and in which byte order to paint.
class Painter {
 public:
  // NOLINTNEXTLINE(*-member-init): only what is used of the batch is set
  Painter(const DrawList& list, const Surface& surface, Color background)
      : list_(list), surface_(surface), background_(background) {}

  void paint(const ShapeIndex* index) {
    const Rect area = surface_.area;
    const int right = area.right();
    const int bottom = area.bottom();
    const DrawEntry** end = batch_.data();
    const auto offer = [&](const DrawEntry& entry) {
      const Patch& at = entry.bounds;
      if constexpr (large_processor) {
        // Which shapes are in sight is hard to predict. Each term is negative if they meet.
        const int meets =
            (at.top - bottom) & (area.y - at.bottom) & (at.left - right) & (area.x - at.right);
        *end = &entry;
        end += static_cast<unsigned>(meets) >> 31U;
      } else {
        if (at.top >= bottom || at.bottom <= area.y || at.left >= right || at.right <= area.x)
          return;
        *end++ = &entry;
      }
      if (end == batch_.data() + batch_.size()) paint_batch(std::exchange(end, batch_.data()));
    };
    if (index != nullptr) {
      index->each_near(area, offer);
    } else {
      for (const DrawEntry& entry : list_.entries()) offer(entry);
    }
    paint_batch(end);
    if (swaps_at_end_) swap_bytes(surface_);
  }

 private:
  using Batch = std::span<const DrawEntry* const>;

  [[nodiscard]] bool hides_all(const DrawEntry& entry) const {
    const Patch& at = entry.bounds;
    const Rect& area = surface_.area;
    if (at.left > area.x || at.top > area.y || at.right < area.right() ||
        at.bottom < area.bottom()) {
      return false;
    }
    const Drawn& shape = list_.drawn(entry);
    return shape.has(Drawn::opaque) ||
           (shape.type->hides != nullptr && shape.type->hides(shape, area));
  }

  /// The topmost shape that hides the whole surface, if there is one.
  [[nodiscard]] const DrawEntry* find_hiding(Batch first) const {
    if (first.size() == batch_.size()) {
      const std::span<const DrawEntry> all = list_.entries();
      for (const DrawEntry* entry = &all.back(); entry != first.back(); --entry) {
        if (hides_all(*entry)) return entry;
      }
    }
    for (std::size_t i = first.size(); i-- > 0;) {
      if (hides_all(*first[i])) return first[i];
    }
    return nullptr;
  }

  /// A shape that does not suit swapped pixels has its part swapped twice.
  [[nodiscard]] bool is_quicker_swapped(Batch first) const {
    if (!kernels().paints_swapped) return false;
    int twice = 0;
    for (const DrawEntry* entry : first) {
      if (entry < lowest_ || list_.drawn(*entry).has(Drawn::suits_swapped)) continue;
      twice += entry->bounds.rect().intersection(surface_.area).area();
    }
    return 2 * twice < surface_.area.area();
  }

  void start(Batch first) {
    const DrawEntry* hiding = find_hiding(first);
    lowest_ = hiding != nullptr ? hiding : list_.entries().data();
    if (surface_.format == swapped_rgb565 && !is_quicker_swapped(first)) {
      surface_.format = PixelFormat::rgb565;
      swaps_at_end_ = true;
    }
    if (hiding == nullptr) surface_.clear(background_);
  }

  [[gnu::noinline]] void paint_batch(const DrawEntry* const* end) {
    const Batch batch(batch_.data(), end);
    if constexpr (large_processor) {
      // A long list is not in the cache.
      for (const DrawEntry* entry : batch) __builtin_prefetch(&list_.drawn(*entry));
    }
    if (!std::exchange(started_, true)) start(batch);
    for (const DrawEntry* entry : batch) {
      if (entry < lowest_) continue;
      const Drawn& shape = list_.drawn(*entry);
      const Surface part = part_of(surface_, entry->bounds.rect().intersection(surface_.area));
      if (part.format != swapped_rgb565 || shape.has(Drawn::suits_swapped)) {
        shape.type->paint(shape, part);
      } else {
        paint_unswapped(part, [&](const Surface& native) { shape.type->paint(shape, native); });
      }
    }
  }

  const DrawList& list_;
  Surface surface_;
  Color background_;
  const DrawEntry* lowest_ = nullptr;  ///< What lies under this one is hidden.
  bool started_ = false;
  bool swaps_at_end_ = false;
  std::array<const DrawEntry*, 24> batch_;
};

}  // namespace

void paint_list(const DrawList& list, const ShapeIndex* index, const Surface& surface,
                Color background) {
  if (!surface.area.empty()) Painter(list, surface, background).paint(index);
}

}  // namespace detail

void DrawList::paint(const Surface& surface, Color background) const {
  detail::paint_list(*this, nullptr, surface, background);
}

}  // namespace kohaku
