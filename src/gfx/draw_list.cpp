#include <algorithm>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku {

using detail::DrawEntry;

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
  if (!std::is_sorted(all.begin(), all.end(), lies_beneath)) {
    std::sort(all.begin(), all.end(), lies_beneath);
  }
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

  for (auto entry = hiding == all.rend() ? all.begin() : hiding.base() - 1; entry != all.end();
       ++entry) {
    // Both differences are negative if the rows meet. Tested alone, each is hard to predict.
    const bool rows_meet = ((entry->top - bottom) & (area.y - entry->bottom)) < 0;
    if (rows_meet && entry->left < right && entry->right > area.x) {
      const detail::Drawn& shape = drawn(*entry);
      shape.type->paint(shape, surface.clipped(entry->bounds()));
    }
  }
}

}  // namespace kohaku
