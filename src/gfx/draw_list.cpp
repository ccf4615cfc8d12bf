#include <algorithm>
#include <kohaku/base/detail/processor.hpp>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku {

using detail::AnyWord;
using detail::DrawEntry;

namespace {

bool lies_beneath(const DrawEntry& a, const DrawEntry& b) {
  return a.layer != b.layer ? a.layer < b.layer : a.depth < b.depth;
}

/// On a board, Shell's sort takes a fraction of the code of `std::sort`, and less time for a list
/// that is mostly in order.
void sort_entries(std::span<DrawEntry> entries) {
  if constexpr (detail::large_processor) {
    std::sort(entries.begin(), entries.end(),
              [](const DrawEntry& a, const DrawEntry& b) { return lies_beneath(a, b); });
  } else {
    std::size_t gap = 1;
    while (gap < entries.size() / 9) gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
      for (std::size_t next = gap; next < entries.size(); ++next) {
        if (!lies_beneath(entries[next], entries[next - gap])) continue;
        const DrawEntry entry = entries[next];
        std::size_t at = next;
        for (; at >= gap && lies_beneath(entry, entries[at - gap]); at -= gap)
          entries[at] = entries[at - gap];
        entries[at] = entry;
      }
    }
  }
}

/// Some boards' `memcpy` goes a byte at a time. `bytes` is a multiple of four.
void copy_words(std::byte* target, const std::byte* source, std::size_t bytes) {
  auto* to = reinterpret_cast<AnyWord*>(target);
  const auto* from = reinterpret_cast<const AnyWord*>(source);
  for (; bytes >= 16; bytes -= 16, to += 4, from += 4) {
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
    to[3] = from[3];
  }
  for (; bytes > 0; bytes -= 4) *to++ = *from++;
}

}  // namespace

void* DrawList::allocate(const Placement& placement, std::size_t size) {
  const Rect bounds = placement.bounds.intersection({0, 0, INT16_MAX, INT16_MAX});
  if (bounds.empty()) return nullptr;
  return allocate(detail::Patch::of(bounds), placement.layer, placement.key, (size + 7) / 8 * 8);
}

Status DrawList::finish() {
  if (!std::exchange(is_sorted_, true)) sort_entries(entries());
  if (needed_ <= memory_.size()) return {};
  return Status(Error::too_much_drawing, "this frame's draw list needs ", needed_,
                " bytes and has ", memory_.size(), "; raise Limits::draw_bytes");
}

DrawList DrawList::copied_to(std::span<std::byte> memory) const {
  DrawList copy = *this;
  copy.memory_ = memory;
  copy_words(memory.data(), memory_.data(), count_ * sizeof(DrawEntry));
  copy_words(memory.last(depth_).data(), memory_.last(depth_).data(), depth_);
  return copy;
}

}  // namespace kohaku
