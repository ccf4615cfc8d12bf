// The relay's listening socket, and the system's limit on how many others it may have.
#pragma once

#include <optional>

#include "net/address.hpp"

namespace kohaku::relay {

/// A socket that listens and never waits. The caller owns it. Throws a `host::Failure`.
[[nodiscard]] int listen_on(const host::SocketAddress& address);

struct Arrival {
  int descriptor;
  host::SocketAddress from;
};

/// Nothing if no connection waits.
[[nodiscard]] std::optional<Arrival> accept_from(int listener);

/// Sets this process's limit on open files to suit that many connections, and returns how many of
/// them the system allows. Call it before making a `Server`, whose tables have that size.
[[nodiscard]] int allow_connections(int wanted);

}  // namespace kohaku::relay
