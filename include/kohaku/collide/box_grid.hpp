// Finds which of many boxes overlap, without testing every pair.
//
//   void collide(Query<const Body> bodies, Scratch& scratch) {
//     const std::span<Box> boxes = scratch.array<Box>(bodies.count());
//     ...
//     BoxGrid(scratch, boxes).each_pair([&](std::size_t a, std::size_t b) { ... });
//   }
//
// Make one afresh in each step. It picks its own cell size, and takes at most 24 bytes of scratch
// memory a box, plus 4. Edges count, and the order of the answers depends on the boxes alone.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/function_ref.hpp>
#include <kohaku/ecs/scratch.hpp>
#include <kohaku/math/box.hpp>
#include <kohaku/math/rect.hpp>
#include <span>

namespace kohaku {

class BoxGrid {
 public:
  /// The boxes must outlive the grid, and not change meanwhile.
  BoxGrid(Scratch& scratch, std::span<const Box> boxes);

  /// Gives the index of each box that overlaps `area`, once.
  void each_in(const Box& area, FunctionRef<void(std::size_t)> visit) const;
  /// Gives each overlapping pair once, the lower index first.
  void each_pair(FunctionRef<void(std::size_t, std::size_t)> visit) const;

 private:
  void choose_cell_size();
  [[nodiscard]] Point cell_of(Vec2 point) const;
  [[nodiscard]] Rect cells_of(const Box& box) const;
  [[nodiscard]] std::size_t index_of(Point cell) const;
  [[nodiscard]] std::span<const std::uint32_t> members_of(Point cell) const;
  [[nodiscard]] bool meet_in(Point cell, const Box& a, const Box& b) const;

  std::span<const Box> boxes_;
  Box bounds_;
  int cell_bits_ = 0;  ///< A cell is 2 to this power wide, in a Fixed's smallest steps.
  Rect cells_;
  std::span<std::uint32_t> starts_;  ///< Where each cell's members begin.
  std::span<std::uint32_t> members_;
};

}  // namespace kohaku
