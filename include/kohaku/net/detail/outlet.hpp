// Holds what a peer sends to 4,000 bytes in any second, by leaving datagrams out. Each says all
// that the one before did, so the others only hear of it a little later.
#pragma once

#include <kohaku/net/transport.hpp>

namespace kohaku::net::detail {

class Outlet {
 public:
  explicit Outlet(Transport& transport) : transport_(transport) {}

  void pass(int elapsed_ms);
  /// False if it was left out.
  bool send(Bytes datagram);
  /// The same, but if it is left out, room is kept for it from then on.
  bool send_first(Bytes datagram);

 private:
  Transport& transport_;
  int millibytes_ = 0;  ///< What may be sent now.
  int reserved_ = 0;
};

}  // namespace kohaku::net::detail
