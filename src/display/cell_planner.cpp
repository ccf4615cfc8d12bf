// Cuts the damage's bounding box in two where that saves most, and each part again, until no cut
// could pay for another window. On the way back, it keeps a cut only if its parts came out cheaper.
// So it also finds the cuts that pay only after further ones, as round a ring.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "../gfx/bit_number.hpp"
#include "plan.hpp"

namespace kohaku {
namespace {

using detail::bit_number;
using detail::Patch;

constexpr int deepest = 20;
constexpr std::size_t fewest_windows = 8;
constexpr int cell_area = Damage::cell_size * Damage::cell_size;

/// Cells from `first` up to `end`.
struct alignas(4) Range {
  std::int16_t first;
  std::int16_t end;

  [[nodiscard]] static Range of(int first, int end) {
    return {static_cast<std::int16_t>(first), static_cast<std::int16_t>(end)};
  }
  [[nodiscard]] int length() const { return end - first; }
};

struct Part {
  Range rows;
  Range columns;

  [[nodiscard]] int area() const { return rows.length() * columns.length(); }
};

/// The damage of one row or column that has some, and the area of the box round it and all later.
struct Line {
  std::int16_t index;
  Range reach;
  std::int32_t area_onwards;
};

struct Cut {
  int score = INT32_MAX;
  const Line* after = nullptr;  ///< The first line beyond it.
};

/// The box round lines that are added in order, from either end.
struct Hull {
  explicit Hull(const Line& line) : first(line.reach.first), end(line.reach.end) {}
  void include(const Line& line) {
    if (line.reach.first < first) first = line.reach.first;
    if (line.reach.end > end) end = line.reach.end;
  }

  int first;
  int end;
};

Cut best_cut(std::span<Line> lines) {
  Hull tail(lines.back());
  const int past = lines.back().index + 1;
  for (Line* line = &lines.back(); line != lines.data(); --line) {
    tail.include(*line);
    line->area_onwards = (past - line->index) * (tail.end - tail.first);
  }
  Cut best;
  Hull head(lines.front());
  const int before = lines.front().index - 1;
  for (const Line* line = lines.data(); line != &lines.back(); ++line) {
    head.include(*line);
    const int area = (line->index - before) * (head.end - head.first);
    const int rest = line[1].area_onwards;
    if (16 * (area + rest) >= best.score) continue;
    // Among cuts that save about the same, an even one leaves the most to gain from the next.
    const int score = 16 * (area + rest) + std::abs(area - rest);
    if (score < best.score) best = {score, line + 1};
  }
  return best;
}

struct Workspace {
  std::span<Line> lines;
  std::span<Range> columns;
  std::span<std::uint32_t>
      occupied;  ///< A bit for each column in which the last survey found damage.
  std::span<Patch> windows;
};

class Planner {
 public:
  Planner(const Damage& damage, WindowCosts costs, const Workspace& workspace)
      : damage_(damage),
        overhead_(std::max(1, costs.overhead_pixels / cell_area)),
        band_(std::max(1, costs.band_pixels / cell_area)),
        lines_(workspace.lines),
        columns_(workspace.columns),
        occupied_(workspace.occupied),
        windows_(workspace.windows) {}

  std::span<Patch> plan() {
    const Size cells = damage_.cells();
    cover({Range::of(0, cells.height), Range::of(0, cells.width)}, 0, windows_.size());
    return windows_.first(count_);
  }

 private:
  struct Survey {
    Part box;  ///< Tight.
    std::span<Line> rows;
    int damaged;
  };

  Survey survey(const Part& within) {
    const int first_word = within.columns.first >> 5;
    const int last_word = (within.columns.end - 1) >> 5;
    const std::uint32_t first_mask = UINT32_MAX << (within.columns.first & 31);
    const std::uint32_t last_mask = UINT32_MAX >> (-within.columns.end & 31);
    Line* line = lines_.data();
    std::uint32_t* occupied = occupied_.data();
    std::fill(occupied + first_word, occupied + last_word + 1, 0);
    int damaged = 0;
    int leftmost = INT16_MAX;
    int rightmost = 0;
    for (int y = within.rows.first; y < within.rows.end; ++y) {
      const std::uint32_t* words = damage_.row(y);
      int left = INT16_MAX;
      int right = 0;
      std::uint32_t mask = first_mask;
      for (int word = first_word; word <= last_word; ++word, mask = UINT32_MAX) {
        std::uint32_t bits = words[word] & mask;
        if (bits == 0) continue;
        if (word == last_word) bits &= last_mask;
        occupied[word] |= bits;
        while (bits != 0) {
          // Adding a run's lowest bit carries to just beyond it.
          const std::uint32_t lowest = bits & (0 - bits);
          const std::uint32_t carried = bits + lowest;
          const int start = word * 32 + bit_number(lowest);
          right = word * 32 + (carried == 0 ? 32 : bit_number(carried & ~bits));
          left = std::min(left, start);
          damaged += right - start;
          bits &= carried;
        }
      }
      if (right == 0) continue;
      line->index = static_cast<std::int16_t>(y);
      line++->reach = Range::of(left, right);
      leftmost = std::min(leftmost, left);
      rightmost = std::max(rightmost, right);
    }
    if (damaged == 0) return {};
    return {{Range::of(lines_.front().index, line[-1].index + 1), Range::of(leftmost, rightmost)},
            {lines_.data(), line},
            damaged};
  }

  /// Replaces the rows by the columns. A column's reach holds only the rows that start or end in
  /// it, since those alone decide how high the two sides of an upright cut are.
  std::span<Line> turn(const Survey& found) {
    Range* columns = columns_.data();
    const std::uint32_t* occupied = occupied_.data();
    const Range span = found.box.columns;
    for (int x = span.first; x < span.end; ++x) columns[x] = Range::of(INT16_MAX, 0);
    for (const Line& row : found.rows) {
      for (Range* column : {columns + row.reach.first, columns + row.reach.end - 1}) {
        if (column->end == 0) column->first = row.index;
        column->end = static_cast<std::int16_t>(row.index + 1);
      }
    }
    Line* line = lines_.data();
    for (int x = span.first; x < span.end; ++x) {
      if ((occupied[x >> 5] >> (x & 31) & 1U) == 0) continue;
      line->index = static_cast<std::int16_t>(x);
      line++->reach = columns[x];
    }
    return {lines_.data(), line};
  }

  /// Adds at most `room` windows for the damage within the box, and returns their cost.
  int cover(const Part& within, int depth, std::size_t room) {
    const Survey found = survey(within);
    if (found.damaged == 0) return 0;
    const Part box = found.box;
    const int whole =
        box.area() + overhead_ * (box.area() <= band_ ? 1 : (box.area() + band_ - 1) / band_);
    const std::size_t start = count_;
    // A cut through something slanted saves half of the clean cells at best.
    if (room >= 2 && depth < deepest && box.area() - found.damaged > 2 * overhead_) {
      const auto [before, after] = split(found);
      int cost = cover(before, depth + 1, room - 1);
      cost += cover(after, depth + 1, room - (count_ - start));
      if (cost < whole) return cost;
    }
    windows_[start] = {box.columns.first, box.rows.first, box.columns.end, box.rows.end};
    count_ = start + 1;
    return whole;
  }

  std::array<Part, 2> split(const Survey& found) {
    std::array<Part, 2> parts{found.box, found.box};
    const Cut level = best_cut(found.rows);
    if (level.after != nullptr) {
      parts[0].rows.end = static_cast<std::int16_t>(level.after[-1].index + 1);
      parts[1].rows.first = level.after->index;
    }
    const Cut upright = best_cut(turn(found));
    if (upright.score < level.score) {
      parts = {found.box, found.box};
      parts[0].columns.end = parts[1].columns.first = upright.after->index;
    }
    return parts;
  }

  const Damage& damage_;
  int overhead_;
  int band_;
  std::span<Line> lines_;
  std::span<Range> columns_;
  std::span<std::uint32_t> occupied_;
  std::span<Patch> windows_;
  std::size_t count_ = 0;
};

}  // namespace

std::size_t detail::bytes_to_plan_cells(Size canvas) {
  const auto longest =
      static_cast<std::size_t>(std::max(canvas.width, canvas.height) / Damage::cell_size) + 1;
  return longest * (sizeof(Line) + sizeof(Range) + 1) + (fewest_windows + 1) * sizeof(Patch);
}

std::span<Patch> detail::plan_cells(const Damage& damage, WindowCosts costs, Arena& scratch) {
  const Size cells = damage.cells();
  const auto longest = static_cast<std::size_t>(std::max(cells.width, cells.height));
  const auto lines = scratch.reserve<Line>(longest);
  const auto columns = scratch.reserve<Range>(longest);
  const auto occupied = scratch.reserve<std::uint32_t>((longest + 31) / 32);
  // More windows than this would cost more in overhead alone than a quarter of the whole canvas.
  const int worth =
      cells.width * cells.height * cell_area / std::max(costs.overhead_pixels, cell_area);
  // On a slow bus that is hundreds. Where they do not fit, fewer and looser ones will do.
  const std::size_t fitting = (scratch.capacity() - scratch.used()) / sizeof(Patch);
  const auto windows = scratch.reserve<Patch>(
      std::clamp(fitting, fewest_windows, static_cast<std::size_t>(worth / 4) + fewest_windows));
  if (lines.empty() || columns.empty() || occupied.empty() || windows.empty()) return {};
  return Planner(damage, costs, {lines, columns, occupied, windows}).plan();
}

Status plan_windows(const Damage& damage, WindowCosts costs, Arena& scratch,
                    FunctionRef<void(const Rect&)> take) {
  const std::size_t mark = scratch.used();
  const std::span<const Patch> windows = detail::plan_cells(damage, costs, scratch);
  for (const Patch window : windows) take(detail::pixels_of(window));
  scratch.rewind(mark);
  if (windows.data() != nullptr) return {};
  return Status(Error::out_of_scratch, "planning windows needs at least ", scratch.wanted(),
                " bytes of scratch memory; raise Limits::scratch_bytes");
}

}  // namespace kohaku
