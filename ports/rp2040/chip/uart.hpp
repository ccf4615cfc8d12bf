#pragma once

#include <kohaku/board/hardware.hpp>

namespace kohaku::rp2040 {

/// There is one. An interrupt sends what it is given, however long a frame takes.
class Uart final : public board::SerialLine {
 public:
  /// Without pins it stays closed, and takes nothing.
  static void open(const board::SerialWiring& wiring);
  /// Waits until all has been sent.
  static void drain();

  std::size_t write(Bytes bytes) override;
  std::size_t read(std::span<std::byte> room) override;
};

}  // namespace kohaku::rp2040
