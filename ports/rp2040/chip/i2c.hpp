#pragma once

#include <kohaku/base/bytes.hpp>

#include "registers.hpp"

namespace kohaku::rp2040 {

/// A transfer of up to 16 bytes goes into the controller's queue, so that nothing waits for the
/// bus.
class I2c {
 public:
  void open(board::Pin sda, board::Pin scl, std::uint32_t hertz);
  void write(std::uint8_t address, Bytes bytes);
  void request(std::uint8_t address, std::size_t count);
  [[nodiscard]] bool take(std::span<std::byte> room) const;

 private:
  void begin(std::uint8_t address);

  std::uintptr_t base_ = 0;
  std::uint8_t address_ = 0;
};

}  // namespace kohaku::rp2040
