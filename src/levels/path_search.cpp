#include "path_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

constexpr std::uint32_t straight_cost = 70;
constexpr std::uint32_t diagonal_cost = 99;  ///< That times the root of 2.

constexpr std::size_t straight_ways = 4;
constexpr std::array<Point, 8> ways{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

std::uint32_t apart(int a, int b) { return static_cast<std::uint32_t>(a < b ? b - a : a - b); }

}  // namespace

PathSearch::PathSearch(const PathMemory& memory, Point start, Point goal, bool diagonal)
    : memory_(memory), goal_(goal), diagonal_(diagonal) {
  std::ranges::fill(memory_.table, PathNode::none);
  reach(start, PathNode::none, 0);
}

PathEnd PathSearch::run(Passage is_open) {
  while (queued_ != 0) {
    const std::uint16_t node = take_best();
    const Point cell = cell_of(node);
    if (cell == goal_) return PathEnd::goal;
    for (std::size_t way = 0; way < (diagonal_ ? ways.size() : straight_ways); ++way) {
      const Point next{cell.x + ways[way].x, cell.y + ways[way].y};
      const std::uint32_t cost =
          memory_.nodes[node].cost + (way < straight_ways ? straight_cost : diagonal_cost);
      // Asking the map costs most, so that comes last.
      const std::uint16_t known = slot_of(next);
      if ((known != PathNode::none && memory_.nodes[known].cost <= cost) || !is_open(cell, next))
        continue;
      if (!reach(next, node, cost))
        return cell_of(nearest_) == goal_ ? PathEnd::goal : PathEnd::too_far;
    }
  }
  return PathEnd::unreachable;
}

void PathSearch::each_cell(FunctionRef<void(Point)> visit) {
  // The links lead backwards, so they are turned round first.
  std::uint16_t first = PathNode::none;
  for (std::uint16_t node = nearest_; node != PathNode::none;) {
    const std::uint16_t earlier = std::exchange(memory_.nodes[node].parent, first);
    first = std::exchange(node, earlier);
  }
  for (std::uint16_t node = first; node != PathNode::none; node = memory_.nodes[node].parent) {
    visit(cell_of(node));
  }
}

Point PathSearch::cell_of(std::uint16_t node) const {
  return {memory_.nodes[node].column, memory_.nodes[node].row};
}

/// The cost from there to the goal, if nothing were in the way.
std::uint32_t PathSearch::estimate(std::uint16_t node) const {
  const std::uint32_t across = apart(cell_of(node).x, goal_.x);
  const std::uint32_t down = apart(cell_of(node).y, goal_.y);
  const std::uint32_t diagonals = diagonal_ ? std::min(across, down) : 0;
  return (across + down - 2 * diagonals) * straight_cost + diagonals * diagonal_cost;
}

/// Of equal ways, the one that has come farthest goes on, so that open ground takes few cells.
bool PathSearch::comes_before(std::uint16_t a, std::uint16_t b) const {
  const std::uint32_t rest_of_a = estimate(a);
  const std::uint32_t rest_of_b = estimate(b);
  return std::pair(memory_.nodes[a].cost + rest_of_a, rest_of_a) <
         std::pair(memory_.nodes[b].cost + rest_of_b, rest_of_b);
}

std::uint16_t& PathSearch::slot_of(Point cell) const {
  const std::uint32_t mixed =
      (static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.y)) *
      0x85EBCA6BU;
  // The table has twice as many places as there are nodes, so one is always free.
  for (std::size_t index = (mixed >> 16U) % memory_.table.size();;
       index = (index + 1) % memory_.table.size()) {
    std::uint16_t& slot = memory_.table[index];
    if (slot == PathNode::none || cell_of(slot) == cell) return slot;
  }
}

bool PathSearch::reach(Point cell, std::uint16_t parent, std::uint32_t cost) {
  std::uint16_t& node = slot_of(cell);
  if (node == PathNode::none) {
    if (count_ == memory_.nodes.size()) return false;
    node = count_++;
    memory_.nodes[node] = {static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y),
                           cost, parent, queued_++};
    if (estimate(node) < estimate(nearest_)) nearest_ = node;
  }
  // The estimate never overstates, so a cheaper way is found only to a cell that is still queued.
  memory_.nodes[node].cost = cost;
  memory_.nodes[node].parent = parent;
  raise(node);
  return true;
}

void PathSearch::put(std::uint16_t node, std::size_t place) const {
  memory_.queue[place] = node;
  memory_.nodes[node].place = static_cast<std::uint16_t>(place);
}

// The queue is a binary heap. That of the standard library cannot raise an item, and its order of
// equal ones may differ between targets.

void PathSearch::raise(std::uint16_t node) const {
  std::size_t place = memory_.nodes[node].place;
  for (; place > 0 && comes_before(node, memory_.queue[(place - 1) / 2]); place = (place - 1) / 2) {
    put(memory_.queue[(place - 1) / 2], place);
  }
  put(node, place);
}

std::uint16_t PathSearch::take_best() {
  const std::uint16_t best = memory_.queue[0];
  const std::uint16_t last = memory_.queue[--queued_];
  std::size_t place = 0;
  for (std::size_t child = 1; child < queued_; place = child, child = 2 * child + 1) {
    if (child + 1 < queued_ && comes_before(memory_.queue[child + 1], memory_.queue[child]))
      ++child;
    if (!comes_before(memory_.queue[child], last)) break;
    put(memory_.queue[child], place);
  }
  put(last, place);
  return best;
}

}  // namespace kohaku::detail
