// Sweeps down the canvas. Each patch joins the open window with which it saves most, the result
// does likewise, and so on. A window is closed once the sweep is too far below it for a join to
// pay.
#include <algorithm>
#include <utility>

#include "plan.hpp"

namespace kohaku::detail {
namespace {

/// A patch in whole words, which is how a board computes.
struct Sides {
  Sides(int l, int t, int r, int b) : left(l), top(t), right(r), bottom(b) {}
  explicit Sides(const Patch& patch) : Sides(patch.left, patch.top, patch.right, patch.bottom) {}

  [[nodiscard, gnu::always_inline]] Sides joined(const Patch& other) const {
    return {std::min<int>(left, other.left), std::min<int>(top, other.top),
            std::max<int>(right, other.right), std::max<int>(bottom, other.bottom)};
  }
  [[nodiscard]] int area() const { return (right - left) * (bottom - top); }
  [[nodiscard]] Patch patch() const { return Patch::between(left, top, right, bottom); }

  int left;
  int top;
  int right;
  int bottom;
};

/// The array holds the closed windows, the open ones, a gap, and the patches that still wait.
class Sweep {
 public:
  Sweep(std::span<Patch> patches, int overhead)
      : open_(patches.data()),
        gap_(open_),
        waiting_(open_),
        end_(open_ + patches.size()),
        overhead_(overhead) {}

  /// Returns the end of the windows.
  Patch* run(int top, int bottom) {
    // Thinner slabs keep fewer windows open, but each takes a pass over the waiting patches.
    const int slab = std::max((bottom - top) / 16, 16);
    for (int y = top; waiting_ != end_; y += slab) {
      close_above(y);
      const int next = y + slab;
      for (Patch *patch = waiting_, *end = end_; patch != end; ++patch) {
        if (patch->top >= next) continue;
        std::swap(*patch, *waiting_);
        open(*waiting_++);
      }
    }
    return gap_;
  }

 private:
  void close_above(int y) {
    for (Patch* window = open_; window != gap_; ++window) {
      if ((y - window->bottom) * (window->right - window->left) > overhead_)
        std::swap(*window, *open_++);
    }
  }

  [[gnu::noinline]] void open(const Patch& first) {
    Sides patch(first);
    while (Patch* partner = best_partner(patch)) {
      patch = patch.joined(*partner);
      *partner = *--gap_;
    }
    *gap_++ = patch.patch();
  }

  [[nodiscard]] Patch* best_partner(const Sides& patch) const {
    // To bridge a wider gap than this costs more than a window.
    const int reach = overhead_ / (patch.bottom - patch.top);
    const int left = patch.left - reach;
    const int right = patch.right + reach;
    Patch* best = nullptr;
    int least_growth = patch.area() + overhead_;
    for (Patch* window = open_; window != gap_; ++window) {
      if (window->right < left || window->left > right) continue;
      const int growth = patch.joined(*window).area() - window->area();
      if (growth >= least_growth) continue;
      least_growth = growth;
      best = window;
    }
    return best;
  }

  Patch* open_;
  Patch* gap_;
  Patch* waiting_;
  Patch* end_;
  int overhead_;
};

}  // namespace

std::span<Patch> plan_patches(std::span<Patch> patches, WindowCosts costs) {
  if (patches.size() < 2) return patches;
  Sides all(patches.front());
  for (const Patch& patch : patches) all = all.joined(patch);
  const std::span<Patch> windows(patches.data(),
                                 Sweep(patches, costs.overhead_pixels).run(all.top, all.bottom));
  int saving = cost_of(all.patch(), costs);
  for (const Patch& window : windows) {
    saving -= cost_of(window, costs);
    if (saving > 0) continue;
    windows.front() = all.patch();
    return windows.first(1);
  }
  return windows;
}

}  // namespace kohaku::detail
