// What stands between a `DcsPanel` and the model of its controller.
#pragma once

#include <kohaku/drivers/dcs_panel.hpp>

#include "dcs_model.hpp"

namespace kohaku {

inline int mode_of(const DcsController& controller) {
  return (controller.mirror_y ? DcsModel::my : 0) | (controller.mirror_x ? DcsModel::mx : 0) |
         (controller.sideways ? DcsModel::mv : 0) | (controller.bgr ? DcsModel::bgr : 0);
}

/// Its data arrives only at `wait`, as with DMA, and any one of its calls can be made to fail.
struct LateBus final : DcsBus {
  bool send(std::uint8_t command, Bytes data) override {
    EXPECT_FALSE(std::exchange(busy, true)) << "a send came before the last one's wait";
    if (calls++ == failing_call) return false;
    model.command(command);
    pending = data;
    if (command == 0x2C) last_pixels.assign(data.begin(), data.end());
    return true;
  }
  bool wait() override {
    busy = false;
    const bool fails = calls++ == failing_call;
    const Bytes data = std::exchange(pending, {});
    model.data(fails ? data.first(data.size() / 2) : data);
    return !fails;
  }
  void sleep(Duration time) override { model.now += time; }
  void hold_in_reset(bool held) override { model.hold_in_reset(held); }
  void switch_backlight(bool lit) override { is_lit = lit; }

  DcsModel model;
  Bytes pending;
  std::vector<std::byte> last_pixels;
  bool is_lit = true;
  bool busy = false;
  int calls = 0;
  int failing_call = -1;
};

}  // namespace kohaku
