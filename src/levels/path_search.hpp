// A* over a grid, with no more cells than its memory holds.
#pragma once

#include <kohaku/levels/paths.hpp>

namespace kohaku::detail {

class PathSearch {
 public:
  /// Whether one can go from the first cell to its neighbour.
  using Passage = FunctionRef<bool(Point, Point)>;

  PathSearch(const PathMemory& memory, Point start, Point goal, bool diagonal);

  PathEnd run(Passage is_open);
  /// After `run`, once: visits the cells of the way in order, from the start on.
  void each_cell(FunctionRef<void(Point)> visit);

 private:
  [[nodiscard]] Point cell_of(std::uint16_t node) const;
  [[nodiscard]] std::uint32_t estimate(std::uint16_t node) const;
  [[nodiscard]] bool comes_before(std::uint16_t a, std::uint16_t b) const;
  /// The place in the table that holds the cell's node, or else is free for it.
  [[nodiscard]] std::uint16_t& slot_of(Point cell) const;

  /// False if the cell is new, and there is no room for it.
  bool reach(Point cell, std::uint16_t parent, std::uint32_t cost);
  void put(std::uint16_t node, std::size_t place) const;
  void raise(std::uint16_t node) const;
  std::uint16_t take_best();

  PathMemory memory_;
  Point goal_;
  bool diagonal_;
  std::uint16_t count_ = 0;
  std::uint16_t queued_ = 0;
  std::uint16_t nearest_ = 0;  ///< To the goal.
};

}  // namespace kohaku::detail
