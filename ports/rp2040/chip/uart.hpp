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

/// The same line, with an interrupt that also keeps what arrives. The hardware holds only 32 bytes,
/// which a peer fills within a frame. Make it before the line is opened.
class AttentiveUart final : public board::SerialLine {
 public:
  AttentiveUart();

  std::size_t write(Bytes bytes) override { return Uart().write(bytes); }
  std::size_t read(std::span<std::byte> room) override;
};

}  // namespace kohaku::rp2040
