// What lies round the chip in every stand-in: time, pins, a panel and a speaker.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <optional>
#include <source_location>
#include <utility>
#include <vector>

namespace bench {

inline void expect(bool holds, const char* what,
                   std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%u: expected: %s\n", place.file_name(), place.line(), what);
  std::_Exit(1);
}

/// In microseconds. Arduino's 32-bit counter wraps during each test.
inline std::uint64_t now = 0xFFFF'FFFF - 700'000;
/// What goes on beside the processor, such as DMA or another task.
inline std::vector<std::function<void()>> background;

inline void pass(std::uint64_t microseconds) {
  now += microseconds;
  for (const auto& work : background) work();
}

struct Pin {
  enum class Use : std::uint8_t { none, input, pulled_up, output, spi, pwm, i2c };
  Use use = Use::none;
  bool high = false;     ///< As the chip drives it.
  bool pressed = false;  ///< A switch holds it to ground.
};
inline std::array<Pin, 49> pins;

/// The samples that have left the chip, on a scale of 16 bits.
inline std::vector<int> heard;
inline std::uint32_t sample_rate = 0;
inline std::uint64_t sound_began = 0;

inline void start_sound(std::uint32_t rate) {
  sample_rate = rate;
  sound_began = now;
}
inline bool sample_is_due() { return heard.size() < (now - sound_began) * sample_rate / 1'000'000; }

/// A display controller's memory, by column and page address.
struct Panel {
  static constexpr int side = 480;
  static constexpr int unwritten = -1;

  int sck = -1, mosi = -1, cs = -1, dc = -1;
  std::uint32_t hertz = 0;
  bool is_on = false;
  std::vector<int> memory = std::vector<int>(std::size_t{side} * side, unwritten);

  /// CS and DC count as they are when the byte ends.
  void receive(std::uint8_t value) {
    expect(pins.at(sck).use == Pin::Use::spi && pins.at(mosi).use == Pin::Use::spi, "SPI's pins");
    expect(pins.at(cs).use == Pin::Use::output && !pins.at(cs).high, "the panel is selected");
    if (!pins.at(dc).high) {
      command_ = value;
      data_.clear();
      if (command_ == 0x29) is_on = true;
      if (command_ == 0x2C) set_window(window_[0], window_[1], window_[2], window_[3]);
      return;
    }
    data_.push_back(value);
    if (command_ == 0x2A || command_ == 0x2B) {
      const std::size_t edge = (command_ == 0x2A ? 0 : 2) + (data_.size() - 1) / 2;
      if (data_.size() % 2 == 0) window_.at(edge) = data_[data_.size() - 2] << 8 | value;
    } else if (command_ == 0x2C && data_.size() == 2) {
      put(data_[0] << 8 | data_[1]);
      data_.clear();
    }
  }

  void set_window(int left, int right, int top, int bottom) {
    window_ = {left, right, top, bottom};
    x_ = left;
    y_ = top;
  }

  void put(int pixel) {
    expect(y_ <= window_[3], "no more pixels than the window holds");
    memory.at(y_ * side + x_) = pixel;
    if (x_++ < window_[1]) return;
    x_ = window_[0];
    ++y_;
  }

 private:
  int command_ = 0;
  std::vector<int> data_;
  std::array<int, 4> window_{};
  int x_ = 0, y_ = 0;
};
inline Panel panel;

/// A PicoCalc's keyboard, which answers a read of two bytes once its register 9 has been named.
struct Keyboard {
  std::vector<std::array<std::uint8_t, 2>> reports;
  int named = -1;

  std::array<std::uint8_t, 2> answer(int address) {
    expect(address == 0x1F && named == 9, "the keyboard's address and register");
    named = -1;
    if (reports.empty()) return {};
    const auto first = reports.front();
    reports.erase(reports.begin());
    return first;
  }
};
inline Keyboard keyboard;

}  // namespace bench
