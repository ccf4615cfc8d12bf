#include "yardstick.hpp"

#include <tuple>
#include <vector>

namespace kohaku::test {
namespace {

constexpr int cell = 4;

/// Neighbours in a row are joined at once, since no merge can save more.
std::vector<Rect> changed_runs(const host::Picture& before, const host::Picture& after) {
  const auto differs = [&](int left, int top) {
    for (int i = 0; i < cell * cell; ++i) {
      const int x = left + i % cell;
      const int y = top + i / cell;
      if (before.at(x, y) != after.at(x, y)) return true;
    }
    return false;
  };
  std::vector<Rect> runs;
  for (int y = 0; y < after.height(); y += cell) {
    for (int x = 0; x < after.width(); x += cell) {
      if (!differs(x, y)) continue;
      if (!runs.empty() && runs.back().y == y && runs.back().right() == x) {
        runs.back().width += cell;
      } else {
        runs.push_back({x, y, cell, cell});
      }
    }
  }
  return runs;
}

}  // namespace

BusUse yardstick(const host::Picture& before, const host::Picture& after,
                 const PanelProfile& panel) {
  const auto overhead = std::int64_t{panel.window_microseconds} * panel.bytes_per_second /
                        1'000'000 / bytes_per_pixel(panel.format);
  std::vector<Rect> windows = changed_runs(before, after);
  while (true) {
    std::int64_t most = 0;
    std::size_t kept = 0;
    std::size_t absorbed = 0;
    for (std::size_t a = 0; a < windows.size(); ++a) {
      for (std::size_t b = a + 1; b < windows.size(); ++b) {
        const auto saving =
            overhead + windows[a].area() + windows[b].area() - windows[a].joined(windows[b]).area();
        if (saving > most) std::tie(most, kept, absorbed) = std::tuple(saving, a, b);
      }
    }
    if (most == 0) break;
    windows[kept] = windows[kept].joined(windows[absorbed]);
    windows.erase(windows.begin() + absorbed);
  }
  BusUse use{std::ssize(windows), 0};
  for (const Rect& window : windows) use.pixels += window.area();
  return use;
}

}  // namespace kohaku::test
