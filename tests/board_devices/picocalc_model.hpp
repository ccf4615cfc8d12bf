// The PicoCalc's keyboard, as its own processor's firmware behaves, on a bus that takes its time.
#pragma once

#include <deque>
#include <map>

#include "idle_hardware.hpp"

namespace kohaku::board {

/// A key is named by the code that it gives alone, and a letter by its capital.
class PicoCalcModel final : public IdleHardware {
 public:
  static constexpr int alt = 0xA1;
  static constexpr int left_shift = 0xA2;
  static constexpr int right_shift = 0xA3;

  /// Each key, with what it gives while Shift is down; 0 for nothing.
  static std::map<int, int> layout() {
    std::map<int, int> keys{{0x08, 0},    {0x09, 0xD2}, {0x0A, 0xD1}, {' ', 0},
                            {0x81, 0x86}, {0x82, 0x87}, {0x83, 0x88}, {0x84, 0x89},
                            {0x85, 0x90}, {0xB1, 0xD0}, {0xB4, 0},    {0xB5, 0xD6},
                            {0xB6, 0xD7}, {0xB7, 0},    {0xC1, 0},    {0xD4, 0xD5}};
    const std::u8string_view pairs = u8R"(`~1!2@3#4$5%6^7&8*9(0)-_=+[{]}\|;:'",<.>/?)";
    for (std::size_t at = 0; at < pairs.size(); at += 2) keys[pairs[at]] = pairs[at + 1];
    for (int letter = 'A'; letter <= 'Z'; ++letter) keys[letter] = letter;
    for (const int modifier : {alt, left_shift, right_shift, 0xA5}) keys[modifier] = modifier;
    return keys;
  }

  void set(int key, bool down) {
    if (down) repeat_at_[key] = now_us + 300'000;
    report(key, down ? pressed : released);
    if (!down) repeat_at_.erase(key);
  }

  void pass(std::uint32_t microseconds) {
    now_us += microseconds;
    for (auto& [key, time] : repeat_at_) {
      if (now_us < time || !repeats) continue;
      time = now_us + 120'000;
      report(key, held);
    }
  }

  bool open_i2c(Pin sda, Pin scl, std::uint32_t hertz) override {
    byte_us_ = 9'000'000 / hertz;
    return sda == 6 && scl == 7 && hertz == 10'000;
  }
  void write_i2c(std::uint8_t address, Bytes bytes) override {
    EXPECT_TRUE(address == 0x1F && text_of(bytes) == "\x09");
    EXPECT_GE(now_us, idle_at_) << "the last transfer had not ended";
    idle_at_ = now_us + 2 * byte_us_;
    answer_ = {};
    if (!is_connected || queue_.empty()) return;
    answer_ = queue_.front();
    queue_.pop_front();
  }
  void request_i2c(std::uint8_t address, std::size_t count) override {
    EXPECT_TRUE(address == 0x1F && count == 2);
    idle_at_ += 3 * byte_us_;
    is_coming_ = is_connected;
  }
  bool take_i2c(std::span<std::byte> room) override {
    if (now_us < idle_at_ || !std::exchange(is_coming_, false)) return false;
    std::ranges::copy(answer_, room.begin());
    return true;
  }
  void pause(std::uint32_t /*microseconds*/) override { ADD_FAILURE() << "the reader waited"; }

  bool is_connected = true;
  bool repeats = true;

 private:
  static constexpr int pressed = 1;
  static constexpr int held = 2;
  static constexpr int released = 3;

  void report(int key, int state) {
    int code = key;
    if (repeat_at_.contains(left_shift) || repeat_at_.contains(right_shift)) {
      code = layout_.at(key);
    } else if (repeat_at_.contains(alt)) {
      if (state != held && (key == ',' || key == '.' || key == ' ' || key == 'B')) return;
      if (state != held && key == 'I') code = 0xD1;
    } else if (key >= 'A' && key <= 'Z') {
      code = key - 'A' + 'a';
    }
    const bool types = code < 0x80 || code == 0xD4 || (code >= 0xB4 && code <= 0xB7);
    if (state == held && types) state = pressed;
    if (code == 0 || queue_.size() == 31) return;
    queue_.push_back({static_cast<std::byte>(state), static_cast<std::byte>(code)});
  }

  std::map<int, int> layout_ = layout();
  std::map<int, std::uint32_t> repeat_at_;
  std::deque<std::array<std::byte, 2>> queue_;
  std::array<std::byte, 2> answer_{};
  std::uint32_t byte_us_ = 0;
  std::uint32_t idle_at_ = 0;
  bool is_coming_ = false;
};

}  // namespace kohaku::board
