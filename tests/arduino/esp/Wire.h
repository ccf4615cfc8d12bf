#pragma once

#include <bench.h>

inline class TwoWire {
 public:
  bool begin(int /*sda*/, int /*scl*/, std::uint32_t /*hertz*/) { return is_begun_ = true; }
  void beginTransmission(std::uint8_t /*address*/) { written_.clear(); }
  void write(const std::uint8_t* bytes, std::size_t count) {
    written_.assign(bytes, bytes + count);
  }
  void endTransmission() { bench::keyboard.named = is_begun_ ? written_.at(0) : -1; }
  void requestFrom(std::uint8_t address, std::size_t count, bool /*stop*/) {
    received_ = bench::keyboard.answer(address);
    left_ = static_cast<int>(count);
  }
  [[nodiscard]] int available() const { return left_; }
  int read() { return received_.at(received_.size() - left_--); }

 private:
  bool is_begun_ = false;
  std::vector<std::uint8_t> written_;
  std::array<std::uint8_t, 2> received_{};
  int left_ = 0;
} Wire;
