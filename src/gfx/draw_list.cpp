#include <algorithm>
#include <array>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/detail/processor.hpp>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku {

using detail::DrawEntry;

namespace {

/// Which shapes are in sight is hard to predict, and a long list is not in the cache. So where both
/// cost time, a batch is picked out without a branch and fetched ahead.
template <class Visit>
void each_in_sight(std::span<const DrawEntry> entries, Rect area, Bytes shapes, Visit visit) {
  const int right = area.right();
  const int bottom = area.bottom();
  // Each is negative if the two meet in that direction.
  const auto rows = [&](const DrawEntry& at) { return (at.top - bottom) & (area.y - at.bottom); };
  const auto columns = [&](const DrawEntry& at) { return (at.left - right) & (area.x - at.right); };
  if constexpr (!detail::large_processor) {
    for (const DrawEntry& entry : entries) {
      if (rows(entry) < 0 && columns(entry) < 0) visit(entry);
    }
    return;
  }
  constexpr std::size_t cache_line = 64;
  std::array<const DrawEntry*, 16> batch;  // NOLINT(*-member-init): only what is used is set
  for (auto next = entries.begin(); next != entries.end();) {
    std::size_t count = 0;
    for (; next != entries.end() && count < batch.size(); ++next) {
      batch[count] = &*next;
      count += static_cast<unsigned>(rows(*next) & columns(*next)) >> 31U;
    }
    for (const DrawEntry* entry : std::span(batch).first(count)) {
      const std::size_t offset = entry->offset;
      __builtin_prefetch(&shapes[offset]);
      __builtin_prefetch(&shapes[std::min(offset + cache_line, shapes.size() - 1)]);
    }
    for (const DrawEntry* entry : std::span(batch).first(count)) visit(*entry);
  }
}

/// Where flash is short, Shell's sort takes a fraction of the code of `std::sort`.
template <class Less>
void sort_entries(std::span<DrawEntry> entries, Less less) {
#ifdef __OPTIMIZE_SIZE__
  std::size_t gap = 1;
  while (gap < entries.size() / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (std::size_t next = gap; next < entries.size(); ++next) {
      const DrawEntry entry = entries[next];
      std::size_t at = next;
      for (; at >= gap && less(entry, entries[at - gap]); at -= gap)
        entries[at] = entries[at - gap];
      entries[at] = entry;
    }
  }
#else
  std::sort(entries.begin(), entries.end(), less);
#endif
}

}  // namespace

void DrawList::clear() { front_ = count_ = needed_ = 0; }

void* DrawList::allocate(const Placement& placement, std::size_t size) {
  const Rect bounds = placement.bounds.intersection({0, 0, INT16_MAX, INT16_MAX});
  if (bounds.empty()) return nullptr;
  size = (size + 7) / 8 * 8;
  needed_ += size + sizeof(DrawEntry);
  if (needed_ > memory_.size()) return nullptr;
  ++count_;
  entries().front() = {static_cast<std::int16_t>(bounds.x),
                       static_cast<std::int16_t>(bounds.y),
                       static_cast<std::int16_t>(bounds.right()),
                       static_cast<std::int16_t>(bounds.bottom()),
                       placement.layer,
                       placement.key,
                       static_cast<std::uint32_t>(front_)};
  return &memory_[std::exchange(front_, front_ + size)];
}

Status DrawList::finish() {
  const auto lies_beneath = [](const DrawEntry& a, const DrawEntry& b) {
    return a.layer != b.layer ? a.layer < b.layer : a.offset < b.offset;
  };
  const std::span<DrawEntry> all = entries();
  std::reverse(all.begin(), all.end());
  if (!std::is_sorted(all.begin(), all.end(), lies_beneath)) sort_entries(all, lies_beneath);
  if (needed_ <= memory_.size()) return {};
  return Status(Error::too_much_drawing, "this frame's draw list needs ", needed_,
                " bytes and has ", memory_.size(), "; raise Limits::draw_bytes");
}

void DrawList::paint(const Surface& surface, Color background) const {
  const Rect area = surface.area;
  const int right = area.right();
  const int bottom = area.bottom();
  const std::span<const DrawEntry> all = entries();

  // What lies under a shape that hides the whole surface need not be painted.
  const auto hiding = std::find_if(all.rbegin(), all.rend(), [&](const DrawEntry& entry) {
    return entry.left <= area.x && entry.right >= right && entry.top <= area.y &&
           entry.bottom >= bottom && drawn(entry).opaque != 0;
  });
  if (hiding == all.rend()) surface.clear(background);

  const DrawEntry* first = hiding == all.rend() ? all.data() : &*hiding;
  each_in_sight({first, all.data() + all.size()}, area, memory_, [&](const DrawEntry& entry) {
    const detail::Drawn& shape = drawn(entry);
    shape.type->paint(shape, surface.clipped(entry.bounds()));
  });
}

}  // namespace kohaku
