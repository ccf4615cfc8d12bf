// The shortest way over a map that is seen from above, found within a fixed amount of scratch
// memory.
//
//   void hunt(LevelMap map, Scratch& scratch, Wolf& wolf) {
//     PathFinder finder(scratch, 200);
//     wolf.way = finder.find<8>(map, wolf.place, wolf.prey, {.size = {12, 12}}).corners;
//   }
//
// `LevelMap` is in tiles.hpp. The finder needs no bundle, and keeps nothing between searches.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/base/list.hpp>
#include <kohaku/ecs/scratch.hpp>
#include <kohaku/tilemap/tilemap.hpp>
#include <span>

namespace kohaku {

struct PathOptions {
  Vec2 size{1, 1};       ///< Of the box that is to go the way.
  bool diagonal = true;  ///< It never cuts a corner.
};

enum class PathEnd : std::uint8_t {
  goal,
  unreachable,  ///< There is no way, so it leads to the nearest place that can be reached.
  too_far,      ///< The search ran out of cells, so it leads to the nearest place that was found.
};

template <std::size_t Capacity>
struct Path {
  /// The places to go to, each in a straight line from the one before. Of a longer way, the first.
  List<Vec2, Capacity> corners{};
  PathEnd end = PathEnd::goal;
};

namespace detail {

/// A cell that a search has come to.
struct PathNode {
  std::int16_t column;
  std::int16_t row;
  std::uint32_t cost;
  std::uint16_t parent;
  std::uint16_t place;  ///< In the queue, while it is there.

  static constexpr std::uint16_t none = UINT16_MAX;
};

struct PathMemory {
  std::span<PathNode> nodes;
  std::span<std::uint16_t> queue;
  std::span<std::uint16_t> table;
};

}  // namespace detail

class PathFinder {
 public:
  /// Takes 18 bytes of scratch memory for each cell that a search may look at, up to 30,000 cells.
  /// It serves any number of searches, until the system returns.
  PathFinder(Scratch& scratch, std::size_t most_cells);

  template <std::size_t Capacity>
  [[nodiscard]] Path<Capacity> find(const Tilemap& map, Vec2 from, Vec2 to,
                                    const PathOptions& options = {}) {
    return find<Capacity>(map, from, to, options,
                          [&](const Box& box) { return map.is_blocked(box); });
  }
  /// The map only gives the grid. `is_blocked` says which boxes cannot be passed through.
  template <std::size_t Capacity>
  [[nodiscard]] Path<Capacity> find(const Tilemap& map, Vec2 from, Vec2 to,
                                    const PathOptions& options,
                                    FunctionRef<bool(const Box&)> is_blocked) {
    Path<Capacity> path;
    path.end = search(map, {from, to}, options, is_blocked,
                      [&](Vec2 corner) { static_cast<void>(path.corners.push_back(corner)); });
    return path;
  }

 private:
  struct Ends {
    Vec2 from;
    Vec2 to;
  };

  PathEnd search(const Tilemap& map, Ends ends, const PathOptions& options,
                 FunctionRef<bool(const Box&)> is_blocked, FunctionRef<void(Vec2)> add_corner);

  detail::PathMemory memory_;
};

}  // namespace kohaku
