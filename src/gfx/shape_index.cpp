#include "shape_index.hpp"

namespace kohaku::detail {

ShapeIndex::Slabs::Slabs(int pixels, int first_word) : first(first_word) {
  constexpr int most_slabs = 16;
  while ((pixels - 1) >> bits >= most_slabs) ++bits;
  count = ((pixels - 1) >> bits) + 1;  // NOLINT(*-prefer-member-initializer): it needs the loop
}

/// From "starts in this slab" to "starts no later", and likewise for the ends.
void ShapeIndex::Slabs::spread(std::uint32_t* words) const {
  std::uint32_t* starting = words + first;
  std::uint32_t* ending = words + end() - 1;
  for (int slab = 1; slab < count; ++slab) {
    starting[slab] |= starting[slab - 1];
    ending[-slab] |= ending[1 - slab];
  }
}

std::size_t ShapeIndex::words_for(const DrawList& list, Size canvas) {
  const int group = Slabs(canvas.height, Slabs(canvas.width, 0).end()).end();
  return (list.size() + 31) / 32 * static_cast<std::size_t>(group);
}

ShapeIndex::ShapeIndex(const DrawList& list, Size canvas, std::span<std::uint32_t> words)
    : entries_(list.entries().data()),
      words_(words),
      columns_(canvas.width, 0),
      rows_(canvas.height, columns_.end()) {
  std::ranges::fill(words, 0);
  const Slabs columns = columns_;
  const Slabs rows = rows_;
  std::span<const DrawEntry> left = list.entries();
  for (std::uint32_t* group = words.data(); !left.empty(); group += rows.end()) {
    const std::size_t count = std::min<std::size_t>(left.size(), 32);
    for (std::uint32_t bit = 1; const DrawEntry& entry : left.first(count)) {
      const Patch bounds = entry.bounds;
      group[columns.starting(bounds.left)] |= bit;
      group[columns.ending(bounds.right - 1)] |= bit;
      group[rows.starting(bounds.top)] |= bit;
      group[rows.ending(bounds.bottom - 1)] |= bit;
      bit <<= 1U;
    }
    columns.spread(group);
    rows.spread(group);
    left = left.subspan(count);
  }
}

}  // namespace kohaku::detail
