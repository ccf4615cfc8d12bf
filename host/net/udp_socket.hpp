// A UDP socket of libuv's, with a loop of its own that runs only when asked and never waits.
#pragma once

#include <uv.h>

#include <array>
#include <functional>
#include <kohaku/net/transport.hpp>

#include "net/address.hpp"

namespace kohaku::host {

class UdpSocket {
 public:
  /// A datagram that is too long comes cut, but still too long.
  using Take = std::function<void(Bytes datagram, const SocketAddress& sender)>;

  explicit UdpSocket(Take take);
  ~UdpSocket();
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;

  /// Call one of these, once. After `connect`, the system lets in only that address's datagrams.
  /// Each throws a `Failure`.
  void listen(const SocketAddress& address);
  void connect(const SocketAddress& address);

  /// Drops what cannot leave at once. `to` is null for a connected socket.
  void send(Bytes datagram, const SocketAddress* to);
  /// Passes on a few dozen of the datagrams that have arrived. False if there was nothing to read.
  bool read_batch();
  [[nodiscard]] SocketAddress local_address() const;

 private:
  int start_reading();

  Take take_;
  uv_loop_t loop_{};
  uv_udp_t handle_{};
  std::array<char, net::longest_datagram + 1> buffer_{};
  bool has_read_ = false;
};

}  // namespace kohaku::host
