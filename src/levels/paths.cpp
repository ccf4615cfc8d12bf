// Lays a grid over a map, and turns the cells that a search finds into corners.
#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "../tilemap/cells.hpp"
#include "path_search.hpp"

namespace kohaku {
namespace {

constexpr std::size_t most_cells_of_a_search = 30'000;

/// The places at which a box can stand. One that is an odd number of tiles wide stands in the
/// middle of a tile, and any other between two, so that it fits each passage that is wide enough.
class Grid {
 public:
  Grid(const Tilemap& map, Vec2 size, FunctionRef<bool(const Box&)> is_blocked)
      : bounds_(map.bounds()), tile_(map.tile_size()), size_(size), is_blocked_(is_blocked) {
    const auto inset = [](Fixed length, int side) {
      return (std::max(length.ceil(), 1) + side - 1) / side % 2 == 1 ? Fixed::ratio(side, 2)
                                                                     : Fixed(0);
    };
    origin_ = {bounds_.min.x % Fixed(tile_.width) + inset(size.x, tile_.width),
               bounds_.min.y % Fixed(tile_.height) + inset(size.y, tile_.height)};
  }

  [[nodiscard]] Vec2 place_of(Point cell) const {
    return Vec2{cell.x * tile_.width, cell.y * tile_.height} + origin_;
  }

  /// Whether the box can go straight from one place to the other, by a test that errs on the safe
  /// side.
  [[nodiscard]] bool is_open(Vec2 from, Vec2 to) const {
    const Box first = Box::around({min(from.x, to.x), min(from.y, to.y)}, size_);
    const Box last = Box::around({max(from.x, to.x), max(from.y, to.y)}, size_);
    return !is_blocked_({first.min, last.max});
  }
  [[nodiscard]] bool is_open_between(Point from, Point to) const {
    return holds(to) && is_open(place_of(from), place_of(to));
  }

  /// Of the four cells round the place, the nearest that is open to it, or else that is free.
  [[nodiscard]] Point cell_near(Vec2 wanted) const {
    const Vec2 place = bounds_.nearest(wanted);
    const Point first{detail::floor_divide((place.x - origin_.x).floor(), tile_.width),
                      detail::floor_divide((place.y - origin_.y).floor(), tile_.height)};
    std::optional<std::tuple<bool, bool, Wide>> best;
    Point chosen = first;
    for (int i = 0; i < 4; ++i) {
      const Point cell{first.x + i % 2, first.y + i / 2};
      if (!holds(cell)) continue;
      const Vec2 at = place_of(cell);
      const bool is_cut_off = !is_open(place, at);
      const std::tuple rank(is_cut_off, is_cut_off && !is_open(at, at), length_squared(at - place));
      if (best && !(rank < *best)) continue;
      best = rank;
      chosen = cell;
    }
    return chosen;
  }

  [[nodiscard]] bool holds(Vec2 place) const { return bounds_.contains(place); }

 private:
  [[nodiscard]] bool holds(Point cell) const {
    const auto is_within = [](int index, int side, Fixed first, Fixed low, Fixed high) {
      const std::int64_t place = std::int64_t{index} * side * Fixed::raw_one + first.raw();
      return place > low.raw() && place < high.raw();
    };
    return is_within(cell.x, tile_.width, origin_.x, bounds_.min.x, bounds_.max.x) &&
           is_within(cell.y, tile_.height, origin_.y, bounds_.min.y, bounds_.max.y);
  }

  Box bounds_;
  Size tile_;
  Vec2 size_;
  Vec2 origin_;  ///< Of the cell (0, 0). It is near the world's, so that cells have short numbers.
  FunctionRef<bool(const Box&)> is_blocked_;
};

/// Takes the places of a way one by one, and passes on those at which it turns.
class Corners {
 public:
  Corners(Vec2 from, FunctionRef<void(Vec2)> add) : before_(from), last_(from), add_(add) {}

  void go_to(Vec2 place) {
    if (place == last_) return;
    const Vec2 so_far = last_ - before_;
    const bool goes_on =
        cross(so_far, place - last_) == Wide() && dot(so_far, place - last_) >= Wide();
    if (!goes_on) add_(last_);
    before_ = std::exchange(last_, place);
  }
  void finish() const {
    if (last_ != before_) add_(last_);
  }

 private:
  Vec2 before_;
  Vec2 last_;
  FunctionRef<void(Vec2)> add_;
};

}  // namespace

PathFinder::PathFinder(Scratch& scratch, std::size_t most_cells) {
  const std::size_t count = std::clamp<std::size_t>(most_cells, 1, most_cells_of_a_search);
  memory_ = {scratch.array<detail::PathNode>(count), scratch.array<std::uint16_t>(count),
             scratch.array<std::uint16_t>(2 * count)};
}

PathEnd PathFinder::search(const Tilemap& map, Ends ends, const PathOptions& options,
                           FunctionRef<bool(const Box&)> is_blocked,
                           FunctionRef<void(Vec2)> add_corner) {
  const Grid grid(map, options.size, is_blocked);
  if (!grid.holds(ends.from)) return PathEnd::unreachable;
  const Point start = grid.cell_near(ends.from);
  const Point goal = grid.cell_near(ends.to);
  detail::PathSearch cells(memory_, start, goal, options.diagonal);
  const PathEnd end =
      cells.run([&](Point from, Point to) { return grid.is_open_between(from, to); });
  const bool arrives =
      end == PathEnd::goal && grid.holds(ends.to) && grid.is_open(grid.place_of(goal), ends.to);

  // The start's cell is left out if the next place can be reached without it. Otherwise a game that
  // searches again in each step would be sent back to it again and again.
  Corners corners(ends.from, add_corner);
  bool has_begun = false;
  const auto go_to = [&](Vec2 place) {
    if (!std::exchange(has_begun, true) && !grid.is_open(ends.from, place))
      corners.go_to(grid.place_of(start));
    corners.go_to(place);
  };
  cells.each_cell([&](Point cell) {
    if (cell != start) go_to(grid.place_of(cell));
  });
  if (arrives) go_to(ends.to);
  corners.finish();
  return end == PathEnd::goal && !grid.holds(ends.to) ? PathEnd::unreachable : end;
}

}  // namespace kohaku
