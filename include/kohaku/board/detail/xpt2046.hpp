// The resistive touch screen of many cheap panels, read by moving its pins.
#pragma once

#include <kohaku/board/hardware.hpp>

namespace kohaku::board::detail {

class Xpt2046 final : public Touchscreen {
 public:
  Xpt2046(Hardware& hardware, const Touch& wiring, Size panel)
      : hardware_(hardware), wiring_(wiring), panel_(panel) {}

  void open();
  [[nodiscard]] std::optional<Point> read() override;

 private:
  Hardware& hardware_;
  Touch wiring_;
  Size panel_;
};

}  // namespace kohaku::board::detail
