// What the desktop port and the test harness both need to know about a run.
#pragma once

#include <kohaku/app/engine.hpp>

namespace kohaku::host {

/// Means of all frames but the first.
struct PanelUse {
  double sent_share = 0;
  double windows = 0;
  double bus_ms = 0;
};

[[nodiscard]] PanelUse mean_panel_use(const Engine& engine);

/// `index / fps` seconds, with no error that grows.
[[nodiscard]] Duration time_of_frame(std::int64_t index, int fps);

/// From now on a panic prints its message before the program stops.
void print_panics();

}  // namespace kohaku::host
