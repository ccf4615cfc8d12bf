// A display controller in software. It decodes the bytes on the bus, and fails the test for
// whatever a real one would not take.
#pragma once

#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/duration.hpp>
#include <map>
#include <optional>

#include "support/support.hpp"

namespace kohaku {

class DcsModel {
 public:
  // The bits of the address mode.
  static constexpr int my = 0x80;
  static constexpr int mx = 0x40;
  static constexpr int mv = 0x20;
  static constexpr int ml = 0x10;
  static constexpr int bgr = 0x08;

  /// With `needs_three_bytes` it takes no RGB565, like an ILI9488 on SPI.
  explicit DcsModel(Size memory = {240, 320}, bool needs_three_bytes = false)
      : size_(memory),
        needs_three_bytes_(needs_three_bytes),
        memory_(Rect::of(memory).area(), 0x1234) {}

  void hold_in_reset(bool held) {
    if (held) reset_at_ = now;
    if (!held && in_reset_) {
      EXPECT_GE(now - reset_at_, 1_ms / 100) << "the reset pulse was too short";
      reset(5_ms);
      ++hard_resets;
    }
    in_reset_ = held;
  }

  void command(std::uint8_t code) {
    EXPECT_TRUE(now >= busy_until_ && !in_reset_) << "a command came too soon: " << int{code};
    code_ = code;
    registers[code].clear();
    ++commands[code];
    pixel_bytes_ = 0;
    switch (code) {
      case 0x01: reset(120_ms); break;
      case 0x11:
        awake = true;
        busy_until_ = now + 120_ms;
        break;
      case 0x20: inverted = false; break;
      case 0x21: inverted = true; break;
      case 0x29: on = true; break;
      case 0x2C: next_ = {columns_.first, rows_.first}; break;
      case 0x13: scrolling_ = false; break;
      // A register whose data is cut short holds nothing of use.
      case 0x33: area_.reset(); break;
      case 0x37:
        start_.reset();
        scrolling_ = true;
        break;
      case 0x2A:
      case 0x2B:
      case 0x36:
      case 0x3A: break;
      default: EXPECT_FALSE(on) << "a command of the start-up came late: " << int{code};
    }
  }

  void data(Bytes bytes) {
    if (code_ == 0x2C) {
      store_pixels(bytes);
      return;
    }
    std::vector<int>& data = registers[code_];
    const auto word = [&](std::size_t at) { return data[at] << 8 | data[at + 1]; };
    for (const std::byte byte : bytes) {
      data.push_back(static_cast<int>(byte));
      if (code_ == 0x36) address_mode = data[0];
      if (code_ == 0x3A) pixel_format_ = data[0] & 7;
      if (code_ == 0x2A && data.size() == 4) columns_ = {word(0), word(2)};
      if (code_ == 0x2B && data.size() == 4) rows_ = {word(0), word(2)};
      if (code_ == 0x33 && data.size() == 6) {
        EXPECT_EQ(word(0) + word(2) + word(4), size_.height) << "the areas must fill the memory";
        area_ = {word(0), word(2)};
      }
      if (code_ == 0x37 && data.size() == 2) {
        start_ = word(0);
        EXPECT_TRUE(scroll_is_defined()) << "the scroll starts in a fixed area: " << *start_;
      }
    }
  }

  /// In RGB565, by the memory's own column and row.
  [[nodiscard]] std::uint16_t at(Point place) const { return memory_[index(place, 0)]; }

  /// Whether it shows that RGB565 picture, as if written from `offset` on in that mode.
  [[nodiscard]] bool shows(const Surface& picture, Point offset = {}, int mode = 0) const {
    if (scrolling_ && !scroll_is_defined()) return false;
    const int step = index({1, 0}, mode) - index({0, 0}, mode);
    const std::vector<std::uint16_t> scanned = scan();
    const std::uint16_t* memory = scanned.data();
    for (int y = 0; y < picture.area.height; ++y) {
      const auto* row = static_cast<const std::uint16_t*>(picture.pixels) + y * picture.stride;
      int place = index({offset.x, y + offset.y}, mode);
      for (int x = 0; x < picture.area.width; ++x, place += step) {
        if (memory[place] != row[x]) return false;
      }
    }
    return true;
  }

  Duration now;
  bool awake = false;
  bool on = false;
  bool inverted = false;
  int address_mode = 0;
  int hard_resets = 0;
  std::map<int, std::vector<int>> registers;  ///< The last data of each command since a reset.
  std::map<int, int> commands;                ///< How often each one has come.

 private:
  struct ScrollArea {
    int top;
    int height;
  };

  void reset(Duration pause) {
    awake = on = inverted = false;
    address_mode = 0;
    pixel_format_ = 6;
    registers.clear();
    scrolling_ = false;
    area_ = {0, size_.height};
    start_ = 0;
    busy_until_ = now + pause;
  }

  [[nodiscard]] bool scroll_is_defined() const {
    return area_ && start_ && *start_ >= area_->top && *start_ < area_->top + area_->height;
  }

  /// The display, as a refresh reads it out of the memory: the top fixed area, then the scrolling
  /// area from the start address round to it again, then the rest. With ML it goes bottom up.
  [[nodiscard]] std::vector<std::uint16_t> scan() const {
    std::vector<std::uint16_t> display = memory_;
    if (!scrolling_) return display;
    const auto row = [&](int line) {
      return size_.width * ((address_mode & ml) != 0 ? size_.height - 1 - line : line);
    };
    const int end = area_->top + area_->height;
    for (int line = area_->top, pointer = *start_; line < end; ++line) {
      std::copy_n(&memory_[row(pointer)], size_.width, &display[row(line)]);
      if (++pointer == end) pointer = area_->top;
    }
    return display;
  }

  [[nodiscard]] int index(Point address, int mode) const {
    const int x = (mode & mv) != 0 ? address.y : address.x;
    const int y = (mode & mv) != 0 ? address.x : address.y;
    return ((mode & my) != 0 ? size_.height - 1 - y : y) * size_.width +
           ((mode & mx) != 0 ? size_.width - 1 - x : x);
  }

  void store_pixels(Bytes bytes) {
    const Size room = (address_mode & mv) != 0 ? Size{size_.height, size_.width} : size_;
    ASSERT_TRUE(columns_.second < room.width && rows_.second < room.height) << "out of place";
    ASSERT_EQ(pixel_format_, needs_three_bytes_ ? 6 : 5);
    std::uint16_t* memory = memory_.data();
    for (const std::byte *byte = bytes.data(), *end = byte + bytes.size(); byte != end; ++byte) {
      pixel_ = pixel_ << 8U | static_cast<unsigned>(*byte);
      if (++pixel_bytes_ < (needs_three_bytes_ ? 3 : 2)) continue;
      pixel_bytes_ = 0;
      if (next_.y > rows_.second) FAIL() << "a pixel came after its window was full";
      memory[index(next_, address_mode)] =
          needs_three_bytes_
              ? (pixel_ >> 8U & 0xF800U) | (pixel_ >> 5U & 0x7E0U) | (pixel_ >> 3U & 0x1FU)
              : pixel_;
      if (next_.x++ == columns_.second) next_ = {columns_.first, next_.y + 1};
    }
  }

  Size size_;
  bool needs_three_bytes_;
  std::vector<std::uint16_t> memory_;
  std::pair<int, int> columns_;
  std::pair<int, int> rows_;
  std::optional<ScrollArea> area_;
  std::optional<int> start_;
  bool scrolling_ = false;
  Point next_;
  Duration busy_until_;
  Duration reset_at_;
  bool in_reset_ = false;
  int code_ = 0;
  int pixel_format_ = 6;
  int pixel_bytes_ = 0;
  unsigned pixel_ = 0;
};

}  // namespace kohaku
