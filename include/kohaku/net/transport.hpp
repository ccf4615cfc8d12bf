// What a `net::Peer` asks of a network: to carry short datagrams to all the other peers.
//
//   struct Radio final : net::Transport {
//     void send(Bytes datagram) override { radio.broadcast(datagram); }
//     Bytes receive() override { return std::span(buffer).first(radio.read(buffer)); }
//   };
//
// A datagram may be lost, doubled, delayed or damaged. It needs no address, since it says whom it
// is from. No call may wait.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <string_view>

namespace kohaku::net {

/// No peer sends or takes a longer one.
inline constexpr std::size_t longest_datagram = 220;

/// The peer of the best rank is the first player, and its seed and settings are the match's.
enum class Rank : std::uint8_t { host, either, guest };

/// Its texts last until the next call of the transport that is not const.
struct LineState {
  bool is_open = true;  ///< False while it connects.
  Rank rank = Rank::either;
  std::string_view room{};     ///< The code to tell the others, on a line that has rooms.
  std::string_view trouble{};  ///< Why it could not be opened; empty otherwise.
};

class Transport {
 public:
  /// Drops the datagram if the line is busy or down.
  virtual void send(Bytes datagram) = 0;
  /// The next datagram that has arrived, which lasts until the next call. Empty if there is none.
  [[nodiscard]] virtual Bytes receive() = 0;

  /// Starts to connect. A line that has rooms enters that one, or a new one if the code is empty.
  /// Once it has been open, it mends a broken connection by itself until `close`.
  virtual void open(std::string_view /*room*/) {}
  virtual void close() {}
  [[nodiscard]] virtual LineState state() const { return {}; }

 protected:
  ~Transport() = default;
};

/// Whether that is how a peer introduces itself. A transport that keeps a list of addresses adds
/// one only for such a datagram.
[[nodiscard]] bool is_greeting(Bytes datagram);

}  // namespace kohaku::net
