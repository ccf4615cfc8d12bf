// WebSocket messages, put together from the pieces in which they arrive.
#pragma once

#include <algorithm>
#include <array>
#include <kohaku/net/transport.hpp>
#include <optional>

namespace kohaku::host {

/// A sender may cut a message into fragments, and the network may cut those again.
struct MessagePiece {
  Bytes bytes{};
  bool is_text = false;
  bool is_first = true;
  bool is_last = true;
};

struct Message {
  Bytes bytes;  ///< Empty if it was longer than a datagram.
  bool is_text = false;
};

class MessageReader {
 public:
  /// The message that this piece ends, which lasts until the next call.
  [[nodiscard]] std::optional<Message> take(const MessagePiece& piece) {
    if (piece.is_first) size_ = 0;
    if (size_ + piece.bytes.size() <= bytes_.size()) {
      std::ranges::copy(piece.bytes, std::span(bytes_).subspan(size_).begin());
    }
    size_ = std::min(size_ + piece.bytes.size(), too_long);
    if (!piece.is_last) return {};
    const Bytes whole = std::span(bytes_).first(size_ == too_long ? 0 : size_);
    size_ = 0;
    return Message{whole, piece.is_text};
  }

 private:
  static constexpr std::size_t too_long = net::longest_datagram + 1;

  std::array<std::byte, net::longest_datagram> bytes_{};
  std::size_t size_ = 0;
};

}  // namespace kohaku::host
