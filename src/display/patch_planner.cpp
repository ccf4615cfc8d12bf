// Sweeps down the canvas. Each patch joins the open window with which it saves most, the result
// does likewise, and so on. A window is closed once the sweep is too far below it for a join to
// pay.
#include <algorithm>
#include <utility>

#include "plan.hpp"

namespace kohaku::detail {
namespace {

Patch joined(Patch a, Patch b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
          std::max(a.bottom, b.bottom)};
}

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
      for (Patch* patch = waiting_; patch != end_; ++patch) {
        if (patch->top < y + slab) open(std::exchange(*patch, *waiting_++));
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

  [[gnu::noinline]] void open(Patch patch) {
    while (Patch* partner = best_partner(patch)) {
      patch = joined(patch, std::exchange(*partner, *--gap_));
    }
    *gap_++ = patch;
  }

  [[nodiscard]] Patch* best_partner(Patch patch) const {
    // To bridge a wider gap than this costs more than a window.
    const int reach = overhead_ / (patch.bottom - patch.top);
    const int left = patch.left - reach;
    const int right = patch.right + reach;
    Patch* best = nullptr;
    int least_growth = patch.area() + overhead_;
    for (Patch* window = open_; window != gap_; ++window) {
      if (window->right < left || window->left > right) continue;
      const int growth = joined(patch, *window).area() - window->area();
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
  Patch all = patches.front();
  for (const Patch patch : patches) all = joined(all, patch);
  const std::span<Patch> windows(patches.data(),
                                 Sweep(patches, costs.overhead_pixels).run(all.top, all.bottom));
  int saving = cost_of(all, costs);
  for (const Patch window : windows) {
    saving -= cost_of(window, costs);
    if (saving > 0) continue;
    windows.front() = all;
    return windows.first(1);
  }
  return windows;
}

}  // namespace kohaku::detail
