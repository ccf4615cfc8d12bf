// A display controller in software. It decodes the bytes on the bus, and fails the test for
// whatever a real one would not take.
#pragma once

#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/duration.hpp>

#include "support/support.hpp"

namespace kohaku {

class DcsModel {
 public:
  void command(std::uint8_t code) {
    EXPECT_GE(now, busy_until_) << "a command came too soon after a reset or after waking";
    code_ = code;
    data_.clear();
    next_ = {columns_.first, rows_.first};
    if (code == 0x01 || code == 0x11) busy_until_ = now + 120_ms;
    switch (code) {
      case 0x01: awake = on = false; break;
      case 0x11: awake = true; break;
      case 0x20: inverted = false; break;
      case 0x21: inverted = true; break;
      case 0x29: on = true; break;
      default: EXPECT_THAT(code, ::testing::AnyOf(0x13, 0x2A, 0x2B, 0x2C, 0x36, 0x3A));
    }
  }

  void data(Bytes bytes) {
    for (const std::byte byte : bytes) {
      data_.push_back(static_cast<int>(byte));
      if (code_ == 0x36) address_mode = data_[0];
      if (code_ == 0x3A) pixel_format_ = data_[0];
      if (code_ == 0x2A && data_.size() == 4) columns_ = {word(0), word(2)};
      if (code_ == 0x2B && data_.size() == 4) rows_ = {word(0), word(2)};
      if (code_ == 0x2C && data_.size() == 2) store_pixel();
    }
  }

  /// By column and page address.
  [[nodiscard]] std::uint16_t at(Point place) const { return memory_[place.y * side + place.x]; }

  /// Whether its memory, from `offset` on, holds that RGB565 picture.
  [[nodiscard]] bool shows(const Surface& picture, Point offset = {}) const {
    const auto* pixels = static_cast<const std::uint16_t*>(picture.pixels);
    for (int y = 0; y < picture.area.height; ++y) {
      for (int x = 0; x < picture.area.width; ++x) {
        if (at({x + offset.x, y + offset.y}) != pixels[y * picture.stride + x]) return false;
      }
    }
    return true;
  }

  Duration now;
  bool awake = false;
  bool on = false;
  bool inverted = false;
  int address_mode = 0;

 private:
  static constexpr int side = 320;

  [[nodiscard]] int word(std::size_t at) const { return data_[at] << 8 | data_[at + 1]; }

  void store_pixel() {
    const bool exchanged = (address_mode & 0x20) != 0;
    const bool fits = next_.y <= rows_.second && columns_.second < (exchanged ? 320 : 240) &&
                      rows_.second < (exchanged ? 240 : 320);
    if (!fits || pixel_format_ != 0x55) FAIL() << "a pixel is out of place, or in the wrong format";
    memory_[next_.y * side + next_.x] = static_cast<std::uint16_t>(word(0));
    data_.clear();
    if (next_.x++ == columns_.second) next_ = {columns_.first, next_.y + 1};
  }

  std::vector<std::uint16_t> memory_ = std::vector<std::uint16_t>(side * side, 0x1234);
  std::vector<int> data_;
  std::pair<int, int> columns_;
  std::pair<int, int> rows_;
  Point next_;
  Duration busy_until_;
  int code_ = 0;
  int pixel_format_ = 0x66;
};

}  // namespace kohaku
