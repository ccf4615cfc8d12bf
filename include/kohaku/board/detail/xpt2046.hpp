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
  [[nodiscard]] bool is_wired() const;
  unsigned exchange(unsigned bits, int count);
  int result_then_start(unsigned command);
  bool is_pressed_then_start(unsigned command);
  int median_then_start(unsigned repeated, unsigned command);

  Hardware& hardware_;
  Touch wiring_;
  Size panel_;
  bool is_down_ = false;
};

}  // namespace kohaku::board::detail
