// Finds the damage between two draw lists.
//
// A shape is spared only if the last frame had an equal one, and the spared shapes keep their
// order. Everything else is damage, where it was and where it is. Keys only say where to look for
// the equal.
#include <algorithm>
#include <bit>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku {

using detail::DrawEntry;

class DrawList::Comparison {
 public:
  Comparison(const DrawList& now, const DrawList& before, Damage& damage)
      : now_(now), before_(before), damage_(damage), new_(now.entries()), old_(before.entries()) {}

  /// Most frames have the same keys in the same order, and need nothing more.
  void match_in_step() {
    while (!new_.empty() && !old_.empty() && new_.front().key == old_.front().key && !saturated()) {
      if (!spare(new_.front(), old_.front())) cover_both(new_.front(), old_.front());
      new_ = new_.subspan(1);
      old_ = old_.subspan(1);
    }
  }

  /// False if the scratch memory is too small.
  bool match_rest(Arena& scratch) {
    if (saturated_ || (new_.empty() && old_.empty())) return true;
    const std::size_t bucket_count = std::bit_ceil(old_.size());
    const std::size_t size = bucket_count + old_.size() + 3 * new_.size();
    std::span<Index> memory = scratch.reserve<Index>(size);
    if (memory.empty()) return false;
    std::ranges::fill(memory, none);
    const auto take = [&](std::size_t count) {
      return std::exchange(memory, memory.subspan(count)).first(count);
    };
    const std::span<Index> buckets = take(bucket_count);
    const std::span<Index> links = take(old_.size());
    const std::span<Index> partners = take(new_.size());
    const std::span<Index> ends = take(new_.size());

    pair_by_key(buckets, links, partners);
    keep_longest_ascending(partners, ends, memory);

    std::size_t next_old = 0;
    const auto cover_old_until = [&](std::size_t end) {
      for (; next_old < end && !saturated(); ++next_old) cover(before_, old_[next_old]);
    };
    for (std::size_t i = 0; i < new_.size() && !saturated(); ++i) {
      if (partners[i] != none && spare(new_[i], old_[partners[i]])) {
        cover_old_until(partners[i]);
        ++next_old;
      } else {
        cover(now_, new_[i]);
      }
    }
    cover_old_until(old_.size());
    return true;
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;
  static constexpr int cell_area = Damage::cell_size * Damage::cell_size;

  /// Gives each new shape the first old one with its key that is still free, if that might spare
  /// it.
  void pair_by_key(std::span<Index> buckets, std::span<Index> links,
                   std::span<Index> partners) const {
    const auto bucket_of = [&](const DrawEntry& entry) -> Index& {
      return buckets[(entry.key ^ entry.key >> 16U) & (buckets.size() - 1)];
    };
    for (auto i = static_cast<Index>(old_.size()); i-- > 0;) {
      links[i] = std::exchange(bucket_of(old_[i]), i);
    }
    for (std::size_t i = 0; i < new_.size(); ++i) {
      Index* link = &bucket_of(new_[i]);
      while (*link != none && old_[*link].key != new_[i].key) link = &links[*link];
      if (*link == none) continue;
      const Index partner = std::exchange(*link, links[*link]);
      if (new_[i].bounds() == old_[partner].bounds()) partners[i] = partner;
    }
  }

  /// So that one shape that moves to the top damages itself, not all that it passed.
  static void keep_longest_ascending(std::span<Index> partners, std::span<Index> ends,
                                     std::span<Index> predecessors) {
    std::size_t longest = 0;  // ends[n] is where the best run of n + 1 ends
    for (Index i = 0; i < partners.size(); ++i) {
      if (partners[i] == none) continue;
      const auto is_lower = [&](Index end) { return partners[end] < partners[i]; };
      std::size_t length = longest;
      if (longest > 0 && !is_lower(ends[longest - 1])) {
        length = static_cast<std::size_t>(
            std::ranges::partition_point(ends.first(longest), is_lower) - ends.begin());
      }
      if (length > 0) predecessors[i] = ends[length - 1];
      ends[length] = i;
      longest = std::max(longest, length + 1);
    }
    Index kept = longest == 0 ? none : ends[longest - 1];
    for (auto i = static_cast<Index>(partners.size()); i-- > 0;) {
      if (i == kept) {
        kept = predecessors[i];
      } else {
        partners[i] = none;
      }
    }
  }

  /// True if the two are equal, or if the shape has itself marked what differs.
  bool spare(const DrawEntry& entry, const DrawEntry& old_entry) {
    const detail::Drawn& shape = now_.drawn(entry);
    const detail::Drawn& old_shape = before_.drawn(old_entry);
    if (shape.type != old_shape.type || entry.bounds() != old_entry.bounds()) return false;
    if (shape.type->equal(shape, old_shape)) return true;
    damage_.set_clip(entry.bounds());
    return shape.type->cover_changes != nullptr &&
           shape.type->cover_changes(shape, old_shape, damage_);
  }

  /// A box that has moved a little is marked once, if that adds less than a cell at its corners.
  void cover_both(const DrawEntry& entry, const DrawEntry& old_entry) {
    const Rect now = entry.bounds();
    const Rect before = old_entry.bounds();
    const Rect both = now.joined(before);
    const int corners = both.area() - now.area() - before.area() + now.intersection(before).area();
    if (corners < cell_area && now_.drawn(entry).type->cover == nullptr &&
        before_.drawn(old_entry).type->cover == nullptr) {
      damage_.set_clip(both);
      damage_.add(both);
      unchecked_cells_ += both.area() / cell_area + 1;
      return;
    }
    cover(now_, entry);
    cover(before_, old_entry);
  }

  void cover(const DrawList& list, const DrawEntry& entry) {
    const detail::Drawn& shape = list.drawn(entry);
    damage_.set_clip(entry.bounds());
    if (shape.type->cover != nullptr) {
      shape.type->cover(shape, damage_);
    } else {
      damage_.add(entry.bounds());
    }
    unchecked_cells_ += entry.bounds().area() / cell_area + 1;
  }

  /// Once nearly all is damaged, the rest of the comparison cannot save anything.
  bool saturated() {
    const int cells = damage_.cells().width * damage_.cells().height;
    if (!saturated_ && unchecked_cells_ > cells / 2) {
      unchecked_cells_ = 0;
      saturated_ = damage_.damaged_cells() >= cells - cells / 8;
      if (saturated_) damage_.add_everything();
    }
    return saturated_;
  }

  const DrawList& now_;
  const DrawList& before_;
  Damage& damage_;
  std::span<const DrawEntry> new_;
  std::span<const DrawEntry> old_;
  int unchecked_cells_ = 0;
  bool saturated_ = false;
};

Status DrawList::compare(const DrawList& before, Damage& damage, Arena& scratch) const {
  Comparison comparison(*this, before, damage);
  comparison.match_in_step();
  const std::size_t mark = scratch.used();
  const bool fitted = comparison.match_rest(scratch);
  scratch.rewind(mark);
  if (fitted) return {};
  return Status(Error::out_of_scratch, "comparing frames of ", size(), " shapes needs ",
                scratch.wanted(), " bytes of scratch memory; raise Limits::scratch_bytes");
}

}  // namespace kohaku
