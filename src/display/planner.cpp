// Cuts the damage's bounding box in two where that saves most, and each part again, until no cut
// could pay for another window. On the way back, it keeps a cut only if its parts came out cheaper.
// So it also finds the cuts that pay only after further ones, as round a ring.
#include <algorithm>
#include <bit>
#include <kohaku/display/planner.hpp>

namespace kohaku {
namespace {

constexpr int deepest = 20;
constexpr int cell_area = Damage::cell_size * Damage::cell_size;

/// Damaged cells of one row or column lie from `first` to `last`; none if `first > last`.
struct Extent {
  std::int16_t first = INT16_MAX;
  std::int16_t last = -1;

  [[nodiscard]] bool empty() const { return first > last; }
  [[nodiscard]] int length() const { return last - first + 1; }
  void include(Extent other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
  }
};

/// A box of cells: lines (rows or columns) `along`, each reaching `across`.
struct Part {
  Extent along;
  Extent across;

  [[nodiscard]] int area() const { return along.length() * across.length(); }
  void include(int line, Extent extent) {
    if (extent.empty()) return;
    along.include({static_cast<std::int16_t>(line), static_cast<std::int16_t>(line)});
    across.include(extent);
  }
  [[nodiscard]] Part turned() const { return {across, along}; }
};

struct Cut {
  Part before;
  Part after;
  int score = INT32_MAX;
};

/// Its parts are in rows: `along` is y and `across` is x.
class Planner {
 public:
  Planner(const Damage& damage, WindowCosts costs, std::span<Extent> lines, std::span<Part> tails,
          std::span<Part> windows)
      : damage_(damage),
        overhead_(std::max(1, costs.overhead_pixels / cell_area)),
        band_(std::max(1, costs.band_pixels / cell_area)),
        lines_(lines),
        tails_(tails),
        windows_(windows) {}

  std::span<const Part> plan() {
    const Size cells = damage_.cells();
    const Part all{{0, static_cast<std::int16_t>(cells.height - 1)},
                   {0, static_cast<std::int16_t>(cells.width - 1)}};
    measure_rows(all);
    Part tight;
    for (int y = 0; y < cells.height; ++y) tight.include(y, line(y));
    if (!tight.along.empty()) cover(tight, 0, windows_.size());
    return windows_.first(count_);
  }

 private:
  Extent& line(int index) { return lines_[static_cast<std::size_t>(index)]; }

  static std::uint32_t mask_of(Extent columns, int word) {
    const std::uint32_t from =
        word == columns.first >> 5 ? UINT32_MAX << (columns.first & 31) : UINT32_MAX;
    return word == columns.last >> 5 ? from & UINT32_MAX >> (31 - (columns.last & 31)) : from;
  }

  /// Returns how many of the box's cells are clean.
  int measure_rows(const Part& box) {
    std::fill(&line(box.along.first), &line(box.along.last) + 1, Extent());
    int damaged = 0;
    for (int word = box.across.first >> 5; word <= box.across.last >> 5; ++word) {
      const std::uint32_t mask = mask_of(box.across, word);
      for (int y = box.along.first; y <= box.along.last; ++y) {
        const std::uint32_t bits = damage_.row(y)[word] & mask;
        if (bits == 0) continue;
        const int first = std::countr_zero(bits);
        const int last = 31 - std::countl_zero(bits);
        const std::uint32_t run = bits >> first;
        damaged += (run & (run + 1)) == 0 ? last - first + 1 : std::popcount(bits);
        line(y).include({static_cast<std::int16_t>(word * 32 + first),
                         static_cast<std::int16_t>(word * 32 + last)});
      }
    }
    return box.area() - damaged;
  }

  void measure_columns(const Part& box) {
    std::fill(&line(box.across.first), &line(box.across.last) + 1, Extent());
    for (int word = box.across.first >> 5; word <= box.across.last >> 5; ++word) {
      const auto sweep = [&](int y, int end, int step, std::int16_t Extent::* side) {
        for (std::uint32_t unseen = mask_of(box.across, word); y != end && unseen != 0; y += step) {
          std::uint32_t fresh = damage_.row(y)[word] & unseen;
          for (unseen ^= fresh; fresh != 0; fresh &= fresh - 1) {
            line(word * 32 + std::countr_zero(fresh)).*side = static_cast<std::int16_t>(y);
          }
        }
      };
      sweep(box.along.first, box.along.last + 1, 1, &Extent::first);
      sweep(box.along.last, box.along.first - 1, -1, &Extent::last);
    }
  }

  /// The best cut between two of the measured lines.
  Cut best_cut(Extent lines) {
    Part tail;
    for (int index = lines.last; index > lines.first; --index) {
      tail.include(index, line(index));
      tails_[static_cast<std::size_t>(index)] = tail;
    }
    Cut best;
    Part head;
    for (int index = lines.first; index < lines.last; ++index) {
      if (line(index).empty()) continue;
      head.include(index, line(index));
      const Part& rest = tails_[static_cast<std::size_t>(index) + 1];
      // Among cuts that save about the same, an even one leaves the most to gain from the next.
      const int score = 16 * (head.area() + rest.area()) + std::abs(head.area() - rest.area());
      if (score < best.score) best = {head, rest, score};
    }
    return best;
  }

  /// Adds at most `room` windows for the box, which is tight, and returns their cost.
  int cover(const Part& box, int depth, std::size_t room) {
    const int whole =
        box.area() + overhead_ * (box.area() <= band_ ? 1 : (box.area() + band_ - 1) / band_);
    const std::size_t start = count_;
    if (room >= 2 && depth < deepest && box.area() > overhead_ && measure_rows(box) > overhead_) {
      Cut cut = best_cut(box.along);
      measure_columns(box);
      if (const Cut upright = best_cut(box.across); upright.score < cut.score) {
        cut = {upright.before.turned(), upright.after.turned()};
      }
      int cost = cover(cut.before, depth + 1, room - 1);
      cost += cover(cut.after, depth + 1, room - (count_ - start));
      if (cost < whole) return cost;
    }
    windows_[start] = box;
    count_ = start + 1;
    return whole;
  }

  const Damage& damage_;
  int overhead_;
  int band_;
  std::span<Extent> lines_;
  std::span<Part> tails_;
  std::span<Part> windows_;
  std::size_t count_ = 0;
};

}  // namespace

Status plan_windows(const Damage& damage, WindowCosts costs, Arena& scratch,
                    FunctionRef<void(const Rect&)> take) {
  const Size cells = damage.cells();
  const auto longest = static_cast<std::size_t>(std::max(cells.width, cells.height));
  const std::size_t mark = scratch.used();
  const auto lines = scratch.reserve<Extent>(longest);
  const auto tails = scratch.reserve<Part>(longest);
  // More windows than this would cost more in overhead alone than a quarter of the whole canvas.
  const int worth =
      cells.width * cells.height * cell_area / std::max(costs.overhead_pixels, cell_area);
  const auto windows = scratch.reserve<Part>(static_cast<std::size_t>(worth / 4) + 8);
  if (lines.empty() || tails.empty() || windows.empty()) {
    scratch.rewind(mark);
    return Status(Error::out_of_scratch, "planning windows needs at least ", scratch.wanted(),
                  " bytes of scratch memory; raise Limits::scratch_bytes");
  }
  for (const Part& window : Planner(damage, costs, lines, tails, windows).plan()) {
    take({window.across.first * Damage::cell_size, window.along.first * Damage::cell_size,
          window.across.length() * Damage::cell_size, window.along.length() * Damage::cell_size});
  }
  scratch.rewind(mark);
  return {};
}

}  // namespace kohaku
