// Addresses of sockets, as people write them and as the system takes them.
#pragma once

#include <sys/socket.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::host {

struct HostAndPort {
  std::string host;  ///< A name or a number, without brackets.
  std::uint16_t port = 0;
};

/// Reads NAME:PORT, 1.2.3.4:PORT or [::1]:PORT. A bare PORT or :PORT is on loopback. With a
/// `usual_port` it is the port that may be left out, and not the host. Throws a `UsageFailure`.
[[nodiscard]] HostAndPort parse_address(std::string_view text,
                                        std::optional<std::uint16_t> usual_port = {});

class SocketAddress {
 public:
  /// Of IPv4 or IPv6.
  explicit SocketAddress(const sockaddr& address);
  /// Where that socket is bound.
  [[nodiscard]] static SocketAddress of_socket(int descriptor);
  /// Nothing unless the host is a number. It never waits.
  [[nodiscard]] static std::optional<SocketAddress> of_number(const HostAndPort& address);

  [[nodiscard]] const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&storage_); }
  [[nodiscard]] socklen_t size() const;
  [[nodiscard]] bool is_ipv6() const { return storage_.ss_family == AF_INET6; }
  /// Its 4 or 16 bytes.
  [[nodiscard]] std::string_view host_bytes() const;
  [[nodiscard]] std::string host() const;
  [[nodiscard]] std::uint16_t port() const;
  /// As `parse_address` reads it.
  [[nodiscard]] std::string text() const;

  bool operator==(const SocketAddress& other) const {
    return port() == other.port() && host_bytes() == other.host_bytes();
  }

 private:
  sockaddr_storage storage_{};
};

/// At least one address, those of IPv4 first, so that two programs take `localhost` alike. It may
/// wait for a name server. Throws a `Failure`.
[[nodiscard]] std::vector<SocketAddress> resolve(const HostAndPort& address);

}  // namespace kohaku::host
