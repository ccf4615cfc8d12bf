#include "relay/origin.hpp"

namespace kohaku::relay {

Origin origin_of(const host::SocketAddress& address) {
  using namespace std::string_view_literals;
  constexpr std::string_view ipv4_in_ipv6 = "\0\0\0\0\0\0\0\0\0\0\xFF\xFF"sv;
  constexpr std::string_view ipv6_loopback = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1"sv;
  constexpr char ipv4_loopback_network = 127;

  std::string_view bytes = address.host_bytes();
  if (bytes.starts_with(ipv4_in_ipv6)) bytes.remove_prefix(ipv4_in_ipv6.size());
  if (bytes == ipv6_loopback || (bytes.size() == 4 && bytes[0] == ipv4_loopback_network)) return {};
  return Origin(bytes.substr(0, 8));
}

std::optional<Origin> forwarded_origin(std::string_view header) {
  header = header.substr(0, header.find_last_not_of(" \t") + 1);
  std::string_view last = header.substr(header.find_last_of(", \t") + 1);
  // Some proxies add the port.
  if (last.starts_with('[')) {
    last = last.substr(1, last.find(']') - 1);
  } else if (last.find(':') == last.rfind(':')) {
    last = last.substr(0, last.find(':'));
  }
  const auto address = host::SocketAddress::of_number({std::string(last)});
  if (!address) return {};
  return origin_of(*address);
}

}  // namespace kohaku::relay
