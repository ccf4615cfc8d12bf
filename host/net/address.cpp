#include "net/address.hpp"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <kohaku/host/failure.hpp>

#include "common/board_text.hpp"

namespace kohaku::host {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_letter_of_host(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         decimal_digits.find(letter) != std::string_view::npos ||
         std::string_view(".-_:%").find(letter) != std::string_view::npos;
}

/// Gives the error of `getaddrinfo`, or 0.
int look_up(const HostAndPort& address, int flags, std::vector<SocketAddress>& found) {
  addrinfo hints{};
  hints.ai_flags = flags | AI_NUMERICSERV;
  hints.ai_socktype = SOCK_STREAM;  // Or each address would come once for each kind of socket.
  addrinfo* first = nullptr;
  const int error =
      getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &hints, &first);
  if (error != 0) return error;
  for (const int family : {AF_INET, AF_INET6}) {
    for (const addrinfo* each = first; each != nullptr; each = each->ai_next) {
      if (each->ai_family == family) found.emplace_back(*each->ai_addr);
    }
  }
  freeaddrinfo(first);
  return found.empty() ? EAI_NONAME : 0;
}

}  // namespace

HostAndPort parse_address(std::string_view text, std::optional<std::uint16_t> usual_port) {
  const auto refusal = [text](const char* cause) {
    return UsageFailure("'" + printable(text) + "' is not an address: " + cause);
  };
  constexpr auto none = std::string_view::npos;

  std::string_view host = text;
  std::optional<std::string_view> port;
  const std::size_t colon = text.rfind(':');
  if (colon != none && !text.ends_with(']')) {
    host = text.substr(0, colon);
    port = text.substr(colon + 1);
  } else if (!usual_port && text.find_first_not_of(decimal_digits) == none) {
    host = {};
    port = text;
  }

  const bool has_brackets = host.starts_with('[') && host.ends_with(']');
  if (has_brackets) host = host.substr(1, host.size() - 2);
  if (!std::ranges::all_of(host, is_letter_of_host) || (host.empty() && usual_port)) {
    throw refusal("its host should be a name or a number, as in 127.0.0.1:7460");
  }
  if (has_brackets != (host.find(':') != none)) {
    throw refusal("an IPv6 number, and nothing else, goes in brackets, as in [::1]:7460");
  }
  if (!port && !usual_port) throw refusal("it needs a port, as in 127.0.0.1:7460");

  HostAndPort address{std::string(host.empty() ? "127.0.0.1" : host), usual_port.value_or(0)};
  if (port) {
    const char* const last = port->data() + port->size();
    const auto [end, error] = std::from_chars(port->data(), last, address.port);
    if (error != std::errc() || end != last) throw refusal("a port is a number up to 65535");
  }
  return address;
}

SocketAddress::SocketAddress(const sockaddr& address) {
  storage_.ss_family = address.sa_family;
  std::memcpy(&storage_, &address, size());
}

SocketAddress SocketAddress::of_socket(int descriptor) {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;
  getsockname(descriptor, reinterpret_cast<sockaddr*>(&storage), &size);
  return SocketAddress(reinterpret_cast<const sockaddr&>(storage));
}

std::optional<SocketAddress> SocketAddress::of_number(const HostAndPort& address) {
  std::vector<SocketAddress> found;
  if (look_up(address, AI_NUMERICHOST, found) != 0) return {};
  return found.front();
}

socklen_t SocketAddress::size() const {
  return is_ipv6() ? sizeof(sockaddr_in6) : sizeof(sockaddr_in);
}

std::string_view SocketAddress::host_bytes() const {
  const auto* const bytes = reinterpret_cast<const char*>(&storage_);
  if (is_ipv6()) return {bytes + offsetof(sockaddr_in6, sin6_addr), sizeof(in6_addr)};
  return {bytes + offsetof(sockaddr_in, sin_addr), sizeof(in_addr)};
}

std::string SocketAddress::host() const {
  std::array<char, NI_MAXHOST> number{};
  getnameinfo(get(), size(), number.data(), number.size(), nullptr, 0, NI_NUMERICHOST);
  return number.data();
}

std::uint16_t SocketAddress::port() const {
  static_assert(offsetof(sockaddr_in, sin_port) == offsetof(sockaddr_in6, sin6_port));
  sockaddr_in start{};
  std::memcpy(&start, &storage_, sizeof start);
  return ntohs(start.sin_port);
}

std::string SocketAddress::text() const {
  return (is_ipv6() ? "[" + host() + "]" : host()) + ":" + std::to_string(port());
}

std::vector<SocketAddress> resolve(const HostAndPort& address) {
  std::vector<SocketAddress> found;
  if (const int error = look_up(address, 0, found); error != 0) {
    throw Failure("cannot find the host '" + address.host + "': " + gai_strerror(error));
  }
  return found;
}

}  // namespace kohaku::host
