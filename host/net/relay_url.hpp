// Where a relay is: ws://HOST[:PORT][/PATH], or wss:// for TLS.
#pragma once

#include <string>
#include <string_view>

#include "net/address.hpp"

namespace kohaku::host {

struct RelayUrl {
  bool is_secure = false;
  HostAndPort address;
  std::string authority;  ///< The host and the port, as they were written.
  std::string path;       ///< From its first slash, with any query.
};

/// Throws a `UsageFailure` that says what is wrong.
[[nodiscard]] RelayUrl parse_relay_url(std::string_view url);

}  // namespace kohaku::host
