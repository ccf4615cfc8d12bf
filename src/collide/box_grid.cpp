#include <kohaku/collide/box_grid.hpp>

namespace kohaku {
namespace {

constexpr std::uint64_t most_cells_per_box = 2;
constexpr std::uint64_t most_members_per_box = 4;

template <class Visit>
void each_cell(const Rect& cells, const Visit& visit) {
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) visit(Point{x, y});
  }
}

std::uint64_t count_of(const Rect& cells) {
  if (cells.empty()) return 0;
  return static_cast<std::uint64_t>(cells.width) * static_cast<std::uint64_t>(cells.height);
}

}  // namespace

BoxGrid::BoxGrid(Scratch& scratch, std::span<const Box> boxes) : boxes_(boxes) {
  if (boxes.empty()) return;
  bounds_ = boxes.front();
  for (const Box& box : boxes) {
    bounds_ = {{min(bounds_.min.x, box.min.x), min(bounds_.min.y, box.min.y)},
               {max(bounds_.max.x, box.max.x), max(bounds_.max.y, box.max.y)}};
  }
  choose_cell_size();

  // A counting sort. Filling from the back turns each cell's end into its start.
  starts_ = scratch.array<std::uint32_t>(static_cast<std::size_t>(cells_.area()) + 1);
  for (const Box& box : boxes) {
    each_cell(cells_of(box), [&](Point cell) { ++starts_[index_of(cell)]; });
  }
  for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
  members_ = scratch.array<std::uint32_t>(starts_.back());
  for (auto i = static_cast<std::uint32_t>(boxes.size()); i-- > 0;) {
    each_cell(cells_of(boxes[i]), [&](Point cell) { members_[--starts_[index_of(cell)]] = i; });
  }
}

/// The smallest cells that keep the memory in proportion to the number of boxes.
void BoxGrid::choose_cell_size() {
  constexpr int finest_bits = 8;
  for (cell_bits_ = finest_bits;; ++cell_bits_) {
    cells_ = cells_of(bounds_);
    if (count_of(cells_) > most_cells_per_box * boxes_.size()) continue;
    std::uint64_t members = 0;
    for (const Box& box : boxes_) members += count_of(cells_of(box));
    if (members <= most_members_per_box * boxes_.size()) return;
  }
}

Point BoxGrid::cell_of(Vec2 point) const {
  const Vec2 held = bounds_.nearest(point);
  const auto along = [&](Fixed place, Fixed origin) {
    const std::int64_t offset = std::int64_t{place.raw()} - origin.raw();
    return offset < 0 ? 0 : static_cast<int>(offset >> cell_bits_);
  };
  return {along(held.x, bounds_.min.x), along(held.y, bounds_.min.y)};
}

Rect BoxGrid::cells_of(const Box& box) const {
  const Point first = cell_of(box.min);
  const Point last = cell_of(box.max);
  return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
}

std::size_t BoxGrid::index_of(Point cell) const {
  const int index = cell.y * cells_.width + cell.x;
  return static_cast<std::size_t>(index);
}

std::span<const std::uint32_t> BoxGrid::members_of(Point cell) const {
  const std::size_t index = index_of(cell);
  return members_.subspan(starts_[index], starts_[index + 1] - starts_[index]);
}

/// Two boxes may share many cells, but only one holds the first corner of their overlap.
bool BoxGrid::meet_in(Point cell, const Box& a, const Box& b) const {
  return a.overlaps(b) && cell_of({max(a.min.x, b.min.x), max(a.min.y, b.min.y)}) == cell;
}

void BoxGrid::each_in(const Box& area, FunctionRef<void(std::size_t)> visit) const {
  if (boxes_.empty()) return;
  each_cell(cells_of(area), [&](Point cell) {
    for (const std::uint32_t member : members_of(cell)) {
      if (meet_in(cell, area, boxes_[member])) visit(member);
    }
  });
}

void BoxGrid::each_pair(FunctionRef<void(std::size_t, std::size_t)> visit) const {
  each_cell(cells_, [&](Point cell) {
    const std::span<const std::uint32_t> members = members_of(cell);
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const std::uint32_t other : members.subspan(i + 1)) {
        if (meet_in(cell, boxes_[members[i]], boxes_[other])) visit(members[i], other);
      }
    }
  });
}

}  // namespace kohaku
