#pragma once

#include <Arduino.h>

#include <deque>

namespace bench {
inline int i2s_bit_clock = -1;
inline int i2s_data = -1;
}  // namespace bench

class I2S {
 public:
  explicit I2S(PinMode /*direction*/) {}

  /// The word clock is on the next pin, unless the two are swapped.
  static bool setBCLK(std::uint8_t pin) { return (bench::i2s_bit_clock = pin) < 30; }
  static bool swapClocks() { return ++bench::i2s_bit_clock < 30; }
  static bool setDATA(std::uint8_t pin) { return (bench::i2s_data = pin) < 30; }
  static bool setBitsPerSample(int bits) { return bits == 16; }
  bool setBuffers(std::size_t buffers, std::size_t words) {
    room_ = buffers * words;
    return buffers >= 3 && words >= 8;
  }

  bool begin(long rate) {
    bench::start_sound(static_cast<std::uint32_t>(rate));
    bench::background.emplace_back([this] {
      while (bench::sample_is_due()) {
        bench::heard.push_back(queue_.empty() ? 0 : queue_.front());
        if (!queue_.empty()) queue_.pop_front();
      }
    });
    return true;
  }

  std::size_t write(std::int32_t both, bool wait) {
    bench::expect(!wait, "sound never waits");
    bench::expect(both >> 16 == static_cast<std::int16_t>(both), "both sides play the same");
    if (queue_.size() == room_) return 0;
    queue_.push_back(both >> 16);
    return 1;
  }

 private:
  std::deque<int> queue_;
  std::size_t room_ = 0;
};
