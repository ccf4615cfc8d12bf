// A game whose whole picture, of 240 x 240, moves up by two pixels a step.
#pragma once

#include <kohaku/kohaku.hpp>
#include <numeric>
#include <vector>

namespace kohaku {

inline void build_panning(App& app) {
  app.display({.view = {240, 240}});
  app.on_frame("draw", [](const Time& time, Canvas& canvas) {
    static const std::vector<std::uint16_t> pixels = [] {
      std::vector<std::uint16_t> counted(240 * 480);
      std::iota(counted.begin(), counted.end(), std::uint16_t{0});
      return counted;
    }();
    canvas.image({.pixels = pixels.data(),
                  .width = 240,
                  .height = 480,
                  .format = ImageFormat::rgb565,
                  .opaque = true},
                 {0, -2 * static_cast<int>(time.step)});
  });
}
inline const Game panning{.name = "panning", .build = build_panning};

}  // namespace kohaku
