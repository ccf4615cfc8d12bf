// Network play over a serial line: to another board, or to a desktop that plays or bridges.
//
//   static board::Cable cable(line);   // `line` is any board::SerialLine
//
// Each datagram is one frame with a checksum, so noise costs only the datagram that it hits. Other
// code may write UTF-8 text to the same line at any time.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/board/detail/serial_frames.hpp>
#include <kohaku/board/hardware.hpp>
#include <kohaku/net/transport.hpp>
#include <kohaku/replay/stream.hpp>

namespace kohaku::board {

class Cable final : public net::Transport {
 public:
  /// `text` gets the other end's plain text, a character at a time. Both must outlive the cable.
  explicit Cable(SerialLine& line, ByteSink* text = nullptr) : line_(line), text_(text) {}
  Cable(const Cable&) = delete;
  Cable& operator=(const Cable&) = delete;

  /// What the line has no room for is written by later calls of `send`, `receive` and `pump`.
  /// Until then, other datagrams are dropped.
  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  /// Drops what has arrived while nobody listened, since that tells of searches that are over.
  void open(std::string_view room) override;
  void pump();

 private:
  SerialLine& line_;
  ByteSink* text_;

  std::array<std::byte, detail::Frame::longest_on_line> frame_{};
  Bytes unsent_;  ///< The end of `frame_`.

  std::array<std::byte, 32> arrived_{};
  Bytes unread_;  ///< A part of `arrived_`.
  detail::FrameReader reader_;
};

}  // namespace kohaku::board
