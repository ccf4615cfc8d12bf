#include "net/relay_url.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "common/board_text.hpp"
#include "net/relay_protocol.hpp"

namespace kohaku::host {

RelayUrl parse_relay_url(std::string_view url) {
  // libwebsockets cuts a longer name short before it compares it with a certificate's.
  constexpr std::size_t longest_authority = 127;
  constexpr std::size_t longest_path = 512;
  const auto refusal = [url](const std::string& cause) {
    return UsageFailure("'" + printable(url) + "' is not a relay's URL: " + cause);
  };

  RelayUrl parsed;
  parsed.is_secure = url.starts_with("wss://");
  if (!parsed.is_secure && !url.starts_with("ws://")) {
    throw refusal("it should begin with ws:// or wss://, as in " + std::string(default_relay_url));
  }
  if (std::ranges::any_of(url, [](char letter) { return letter <= ' ' || letter > '~'; })) {
    throw refusal("it has a space, or a character beyond ASCII");
  }
  std::string_view rest = url.substr(url.find("//") + 2);
  rest = rest.substr(0, rest.find('#'));
  parsed.authority = rest.substr(0, rest.find_first_of("/?"));
  parsed.path = rest.substr(parsed.authority.size());
  if (!parsed.path.starts_with('/')) parsed.path.insert(0, "/");
  if (parsed.authority.size() > longest_authority || parsed.path.size() > longest_path) {
    throw refusal("it is too long");
  }
  if (parsed.authority.empty()) throw refusal("it names no host");
  parsed.address = parse_address(parsed.authority, parsed.is_secure ? 443 : 80);
  if (parsed.address.port == 0) throw refusal("no relay is on port 0");
  return parsed;
}

}  // namespace kohaku::host
