// A board whose maker's own code drives its panel, touch screen and speaker.
#pragma once

#include <kohaku/board/hardware.hpp>
#include <kohaku/esp/sound.hpp>

namespace kohaku::esp::detail {

class Package {
 public:
  /// Comes first. The panel is then ready for pixels.
  virtual Status open_panel() = 0;
  [[nodiscard]] virtual Panel& panel() = 0;
  /// Null if it does not answer.
  [[nodiscard]] virtual board::Touchscreen* open_touch(Size panel) = 0;
  [[nodiscard]] virtual SoundDevice& speaker() = 0;

 protected:
  ~Package() = default;
};

/// Only an export for that board has its source.
[[nodiscard]] Package& mosaico_package();

}  // namespace kohaku::esp::detail
