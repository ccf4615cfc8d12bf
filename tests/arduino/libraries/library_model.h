// What the stand-ins for LovyanGFX and TFT_eSPI share: a panel of 240 x 320, and a finger.
#pragma once

#include <Arduino.h>

namespace bench {

inline std::optional<std::array<int, 2>> finger;
inline int dma_transfers = 0;

class LibraryModel {
 public:
  void init() { panel.is_on = true; }
  void setRotation(int rotation) { rotation_ = rotation; }
  [[nodiscard]] int getRotation() const { return rotation_; }
  [[nodiscard]] std::int16_t width() const { return rotation_ % 2 == 0 ? 240 : 320; }
  [[nodiscard]] std::int16_t height() const { return rotation_ % 2 == 0 ? 320 : 240; }
  void setSwapBytes(bool swap) { swaps_ = swap; }
  void startWrite() { ++writing_; }
  void endWrite() {
    expect(writing_-- > 0, "endWrite follows startWrite");
    finish();
  }
  void setAddrWindow(std::int32_t x, std::int32_t y, std::int32_t columns, std::int32_t rows) {
    expect(writing_ > 0 && count_ == 0, "the bus is held, and idle");
    expect(x + columns <= width() && y + rows <= height(), "a window within the panel");
    panel.set_window(x, x + columns - 1, y, y + rows - 1);
  }

 protected:
  void begin(const void* pixels, std::size_t count) {
    bytes_ = static_cast<const std::uint8_t*>(pixels);
    count_ = count;
  }
  /// Unless they are swapped, the bytes go out in the order in which they lie.
  void finish() {
    for (; count_ != 0; --count_, bytes_ += 2) {
      panel.put(swaps_ ? bytes_[1] << 8 | bytes_[0] : bytes_[0] << 8 | bytes_[1]);
    }
  }
  void expect_free_bus() const { expect(writing_ == 0, "touch is read between frames"); }

 private:
  int rotation_ = 0;
  bool swaps_ = true;  // As a sketch's own drawing may have left it.
  int writing_ = 0;
  const std::uint8_t* bytes_ = nullptr;
  std::size_t count_ = 0;
};

}  // namespace bench
