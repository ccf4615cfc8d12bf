#include "run/panel_use.hpp"

#include <cstdlib>
#include <iostream>

namespace kohaku::host {

PanelUse mean_panel_use(const Engine& engine) {
  const RunCounts& counts = engine.counts();
  if (counts.frames < 2) return {};
  const PanelProfile& panel = engine.renderer().screen().profile;
  const auto mean = [&](std::int64_t total) {
    return static_cast<double>(total) / static_cast<double>(counts.frames - 1);
  };
  return {mean(counts.bus.pixels) / Rect::of(panel.size).area(), mean(counts.bus.windows),
          mean(panel.bus_time(counts.bus.windows, counts.bus.pixels).ticks()) /
              Duration::ticks_per_millisecond};
}

Duration time_of_frame(std::int64_t index, int fps) {
  return 1_s * (index / fps) + 1_s * (index % fps) / fps;
}

void print_panics() {
  set_panic_handler([](const Status& status) {
    std::cerr << status.message() << '\n';
    std::abort();
  });
}

}  // namespace kohaku::host
