// Finds the damage between two draw lists.
//
// A shape is spared only if the last frame had an equal one, or one from which it can tell its own
// changes, and the spared shapes keep their order. Everything else is damage, where it was and
// where it is. Keys only say where to look for the partner.
#include "compare.hpp"

#include <algorithm>
#include <utility>

#include "pairing.hpp"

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
      if (is_in_place && are_equal(*entry, *old_entry)) continue;
      result_.identical = false;
      cover_pair(*entry, *old_entry);
      if (saturated()) break;
    }
    const auto matched = static_cast<std::size_t>(entry - new_.data());
    new_ = new_.subspan(matched);
    old_ = old_.subspan(matched);
  }

  /// False if the scratch memory is too small.
  [[gnu::cold]] bool match_rest(Arena& scratch) {
    const std::span<const Partner> partners = pair_shapes(new_, old_, how_.moved, scratch);
    if (partners.data() == nullptr) return false;
    std::size_t next_old = 0;
    const auto cover_old_until = [&](std::size_t end) {
      for (; next_old < end && !saturated(); ++next_old) cover(before_, old_[next_old], how_.moved);
    };
    for (std::size_t i = 0; i < new_.size() && !saturated(); ++i) {
      if (partners[i] == no_partner) {
        cover(now_, new_[i], {});
        continue;
      }
      cover_old_until(partners[i]);
      next_old = partners[i] + std::size_t{1};
      if (how_.moved != Point() || !are_equal(new_[i], old_[partners[i]]))
        cover_pair(new_[i], old_[partners[i]]);
    }
    cover_old_until(old_.size());
    return true;
  }

  [[nodiscard, gnu::always_inline]] bool are_equal(const DrawEntry& entry,
                                                   const DrawEntry& old_entry) const {
    const Drawn& shape = now_.drawn(entry);
    const Drawn& old_shape = before_.drawn(old_entry);
    return same_bytes(entry.bounds, old_entry.bounds) && shape.type == old_shape.type &&
           shape.type->equal(shape, old_shape);
  }

  /// For a shape and its former self, which are not equal.
  [[gnu::noinline]] void cover_pair(const DrawEntry& entry, const DrawEntry& old_entry) {
    const Drawn& shape = now_.drawn(entry);
    const Drawn& old_shape = before_.drawn(old_entry);
    const Patch& now = entry.bounds;
    const Patch& old = old_entry.bounds;
    const auto in_order = [](int a, int b) { return a < b ? std::pair(a, b) : std::pair(b, a); };
    const auto [left, inner_left] = in_order(now.left, old.left + how_.moved.x);
    const auto [top, inner_top] = in_order(now.top, old.top + how_.moved.y);
    const auto [inner_right, right] = in_order(now.right, old.right + how_.moved.x);
    const auto [inner_bottom, bottom] = in_order(now.bottom, old.bottom + how_.moved.y);
    const int shared = Rect::between(inner_left, inner_top, inner_right, inner_bottom).area();
    const int both = (right - left) * (bottom - top);
    if (shape.type == old_shape.type) {
      if (how_.finds_motion) vote(shape, old_shape, now.area());
      if ((shared == both || shared >= worth_sparing) && cover_changes(entry, old_entry)) return;
    }
    // A box that has moved a little is marked once, if that adds less than a cell at its corners.
    if (shape.type->cover == nullptr && old_shape.type->cover == nullptr &&
        both + shared - now.area() - old.area() < cell_area) {
      add(left, top, right, bottom);
    } else {
      cover(now_, entry, {});
      cover(before_, old_entry, how_.moved);
    }
  }

  [[gnu::noinline]] void vote(const Drawn& shape, const Drawn& old_shape, int area) {
    if (shape.type->place == nullptr) return;
    const Point from = shape.type->place(old_shape);
    const Point to = shape.type->place(shape);
    vote_.cast({to.x - from.x, to.y - from.y}, area);
  }

  /// True if the shape could itself mark what differs where the two overlap.
  [[gnu::noinline]] bool cover_changes(const DrawEntry& entry, const DrawEntry& old_entry) {
    const Drawn& shape = now_.drawn(entry);
    const Rect now = entry.bounds.rect();
    const Rect before = old_entry.bounds.rect().moved(how_.moved.x, how_.moved.y);
    if (shape.type->cover_changes == nullptr || (shape.type->needs_same_bounds && now != before))
      return false;
    const Rect shared = now.intersection(before);
    damage_.set_clip(shared.intersection(how_.within));
    if (!shape.type->cover_changes(shape, before_.drawn(old_entry), how_.moved, damage_))
      return false;
    const auto add_side = [&](const Rect& side) {
      add(side.x, side.y, side.right(), side.bottom());
    };
    each_side_beyond(now, shared, add_side);
    each_side_beyond(before, shared, add_side);
    return true;
  }

  [[gnu::noinline]] void cover(const DrawList& list, const DrawEntry& entry, Point by) {
    const Drawn& shape = list.drawn(entry);
    const Rect bounds = entry.bounds.rect().moved(by.x, by.y);
    if (shape.type->cover == nullptr || by != Point())
      return add(bounds.x, bounds.y, bounds.right(), bounds.bottom());
    damage_.set_clip(bounds.intersection(how_.within));
    shape.type->cover(shape, damage_);
    unchecked_cells_ += entry.bounds.area() / cell_area + 1;
  }

  [[gnu::noinline]] void add(int left, int top, int right, int bottom) {
    const Rect part = Rect::between(left, top, right, bottom).intersection(how_.within);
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
