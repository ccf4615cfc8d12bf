// Holds what a peer sends to 4,000 bytes in any second, by leaving datagrams out. Each says all
// that the one before did, so the others only hear of it a little later.
#pragma once

#include <kohaku/net/transport.hpp>

namespace kohaku::net::detail {

class Outlet {
 public:
  explicit Outlet(Transport& transport) : transport_(transport) {}

  /// A peer that listens on UDP passes on what the others send, so all share one allowance.
  void share(int players, int spectators);
  void pass(int elapsed_ms);
  /// False if it was left out.
  bool send(Bytes datagram);

 private:
  [[nodiscard]] int cost_of(std::size_t bytes) const;

  Transport& transport_;
  int senders_ = 1;
  int spectators_ = 0;
  int millibytes_ = 0;  ///< What may be sent now.
};

}  // namespace kohaku::net::detail
