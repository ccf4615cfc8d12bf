// Whom a connection is counted against, for the limits on one address.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/address.hpp"

namespace kohaku::relay {

/// An IPv4 address, or the first 64 bits of an IPv6 one, since a subscriber has all the rest. It is
/// empty for loopback, where one address may be a proxy's and stand for everybody.
using Origin = std::string;

[[nodiscard]] Origin origin_of(const host::SocketAddress& address);
/// From the last address of an X-Forwarded-For header: the client may have written the others.
[[nodiscard]] std::optional<Origin> forwarded_origin(std::string_view header);

}  // namespace kohaku::relay
