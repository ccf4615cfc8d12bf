// Finds the damage between two draw lists.
//
// A shape is spared only if the last frame had an equal one, or one from which it can tell its own
// changes, and the spared shapes keep their order. Everything else is damage, where it was and
// where it is. Keys only say where to look for the partner.
#include "compare.hpp"

#include <algorithm>
#include <bit>
#include <kohaku/base/detail/processor.hpp>
#include <limits>
#include <type_traits>

namespace kohaku {
namespace detail {
namespace {

/// Finds the motion that has more than half of the weight, if one has, by Boyer and Moore's vote.
class MotionVote {
 public:
  void cast(Point motion, int weight) {
    lead_ += motion == leader_ ? weight : -weight;
    if (lead_ >= 0) return;
    leader_ = motion;
    lead_ = -lead_;
  }
  [[nodiscard]] Point leader() const { return leader_; }

 private:
  Point leader_;
  std::int64_t lead_ = 0;
};

class Comparison {
 public:
  Comparison(const DrawList& now, const DrawList& before, const Comparing& how, Damage& damage)
      : now_(now), before_(before), how_(how), damage_(damage) {}

  Compared run(Arena& scratch) {
    match_in_step();
    if (!saturated_ && !(new_.empty() && old_.empty())) {
      result_.identical = false;
      const std::size_t mark = scratch.used();
      result_.fitted = match_rest(scratch);
      scratch.rewind(mark);
    }
    result_.motion = vote_.leader();
    return result_;
  }

 private:
  using Index = std::conditional_t<large_processor, std::uint32_t, std::uint16_t>;
  static constexpr Index none = std::numeric_limits<Index>::max();
  static constexpr int cell_area = Damage::cell_size * Damage::cell_size;
  /// To spare fewer pixels than this would save less than a window costs.
  static constexpr int worth_sparing = 256;

  /// Most frames have the same keys in the same order, and need nothing more.
  void match_in_step() {
    const std::size_t count = std::min(new_.size(), old_.size());
    const bool is_in_place = how_.moved == Point();
    const DrawEntry* entry = new_.data();
    const DrawEntry* old_entry = old_.data();
    for (const DrawEntry* end = entry + count; entry != end && entry->key == old_entry->key;
         ++entry, ++old_entry) {
      if (is_in_place && same_bytes(entry->bounds, old_entry->bounds)) {
        const Drawn& shape = now_.drawn(*entry);
        const Drawn& old_shape = before_.drawn(*old_entry);
        if (shape.type == old_shape.type && shape.type->equal(shape, old_shape)) continue;
      }
      result_.identical = false;
      cover_pair(*entry, *old_entry);
      if (saturated()) break;
    }
    const auto matched = static_cast<std::size_t>(entry - new_.data());
    new_ = new_.subspan(matched);
    old_ = old_.subspan(matched);
  }

  /// False if the scratch memory is too small.
  bool match_rest(Arena& scratch) {
    if (std::max(new_.size(), old_.size()) >= none) {
      damage_.add_everything();
      return true;
    }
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
      for (; next_old < end && !saturated(); ++next_old) cover(before_, old_[next_old], how_.moved);
    };
    for (std::size_t i = 0; i < new_.size() && !saturated(); ++i) {
      if (partners[i] == none) {
        cover(now_, new_[i], {});
        continue;
      }
      cover_old_until(partners[i]);
      next_old = partners[i] + std::size_t{1};
      if (!are_equal(new_[i], old_[partners[i]])) cover_pair(new_[i], old_[partners[i]]);
    }
    cover_old_until(old_.size());
    return true;
  }

  /// Gives each new shape the first old one with its key that is still free, if the two overlap.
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
      if (!new_[i].bounds.rect().intersection(moved(old_[partner])).empty()) partners[i] = partner;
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

  [[nodiscard]] Rect moved(const DrawEntry& old_entry) const {
    return old_entry.bounds.rect().moved(how_.moved.x, how_.moved.y);
  }

  [[nodiscard]] bool are_equal(const DrawEntry& entry, const DrawEntry& old_entry) const {
    const Drawn& shape = now_.drawn(entry);
    const Drawn& old_shape = before_.drawn(old_entry);
    return how_.moved == Point() && same_bytes(entry.bounds, old_entry.bounds) &&
           shape.type == old_shape.type && shape.type->equal(shape, old_shape);
  }

  /// For a shape and its former self, which are not equal.
  void cover_pair(const DrawEntry& entry, const DrawEntry& old_entry) {
    const Drawn& shape = now_.drawn(entry);
    const Drawn& old_shape = before_.drawn(old_entry);
    const ShapeType& type = *shape.type;
    const Rect now = entry.bounds.rect();
    const Rect before = moved(old_entry);
    const Rect shared = now.intersection(before);
    if (&type == old_shape.type) {
      if (how_.finds_motion && type.place != nullptr) {
        const Point from = type.place(old_shape);
        const Point to = type.place(shape);
        vote_.cast({to.x - from.x, to.y - from.y}, entry.bounds.area());
      }
      if (type.cover_changes != nullptr &&
          (now == before || (shared.area() >= worth_sparing && !type.needs_same_bounds))) {
        damage_.set_clip(shared.intersection(how_.within));
        if (type.cover_changes(shape, old_shape, how_.moved, damage_)) {
          const auto add_side = [&](const Rect& side) { add(side); };
          each_side_beyond(now, shared, add_side);
          each_side_beyond(before, shared, add_side);
          return;
        }
      }
    }
    // A box that has moved a little is marked once, if that adds less than a cell at its corners.
    const Rect both = now.joined(before);
    if (type.cover == nullptr && old_shape.type->cover == nullptr &&
        both.width * both.height - entry.bounds.area() - old_entry.bounds.area() + shared.area() <
            cell_area) {
      add(both);
    } else {
      cover(now_, entry, {});
      cover(before_, old_entry, how_.moved);
    }
  }

  void cover(const DrawList& list, const DrawEntry& entry, Point by) {
    const Drawn& shape = list.drawn(entry);
    const Rect bounds = entry.bounds.rect().moved(by.x, by.y);
    if (shape.type->cover == nullptr || by != Point()) return add(bounds);
    damage_.set_clip(bounds.intersection(how_.within));
    shape.type->cover(shape, damage_);
    unchecked_cells_ += entry.bounds.area() / cell_area + 1;
  }

  [[gnu::noinline]] void add(const Rect& pixels) {
    const Rect part = pixels.intersection(how_.within);
    if (part.empty()) return;
    damage_.add_patch(Patch::of(part));
    unchecked_cells_ += part.width * part.height / cell_area + 1;
  }

  /// Once nearly all is damaged, the rest of the comparison cannot save anything.
  bool saturated() {
    const int cells = damage_.cells().width * damage_.cells().height;
    if (unchecked_cells_ > cells / 2) check_saturation(cells);
    return saturated_;
  }

  [[gnu::noinline]] void check_saturation(int cells) {
    unchecked_cells_ = 0;
    saturated_ = damage_.is_everything() ||
                 (damage_.has_cells() && damage_.damaged_cells() >= cells - cells / 8);
    if (saturated_) damage_.add_everything();
  }

  const DrawList& now_;
  const DrawList& before_;
  const Comparing how_;
  Damage& damage_;
  std::span<const DrawEntry> new_ = now_.entries();
  std::span<const DrawEntry> old_ = before_.entries();
  MotionVote vote_;
  Compared result_;
  int unchecked_cells_ = 0;
  bool saturated_ = false;
};

}  // namespace

[[gnu::noinline]] void each_side_beyond(const Rect& outer, const Rect& inner,
                                        FunctionRef<void(const Rect&)> visit) {
  if (outer == inner) return;
  for (const Rect& side : {Rect::between(outer.x, outer.y, outer.right(), inner.y),
                           Rect::between(outer.x, inner.y, inner.x, inner.bottom()),
                           Rect::between(inner.right(), inner.y, outer.right(), inner.bottom()),
                           Rect::between(outer.x, inner.bottom(), outer.right(), outer.bottom())}) {
    if (!side.empty()) visit(side);
  }
}

Compared compare(const DrawList& now, const DrawList& before, const Comparing& how, Damage& damage,
                 Arena& scratch) {
  return Comparison(now, before, how, damage).run(scratch);
}

}  // namespace detail

Status DrawList::compare(const DrawList& before, Damage& damage, Arena& scratch) const {
  damage.set_clip({0, 0, INT16_MAX, INT16_MAX});
  if (detail::compare(*this, before, {.within = damage.clip()}, damage, scratch).fitted) return {};
  return Status(Error::out_of_scratch, "comparing frames of ", size(), " shapes needs ",
                scratch.wanted(), " bytes of scratch memory; raise Limits::scratch_bytes");
}

}  // namespace kohaku
