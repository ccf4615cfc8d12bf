#include <iostream>
#include <memory>

#include "relay/listener.hpp"
#include "relay/server.hpp"
#include "tool/command.hpp"
#include "tool/stop_signals.hpp"

namespace kohaku::tool {
namespace {

void run_relay(relay::Server::Options options) {
  const StopSignals stopped;
  const int allowed = relay::allow_connections(options.limits.connections);
  if (allowed < options.limits.connections) {
    std::cerr << "kohaku: the limit on open files (`ulimit -Hn`) allows only " << allowed
              << " connections\n";
    options.limits.connections = allowed;
  }
  relay::Server server(options);
  std::cout << "listening on " << server.url() << '\n' << std::flush;
  while (!stopped) server.serve();
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<relay::Server::Options>();
  flags.text("--listen", "ADDRESS:PORT", options->address,
             "By default " + options->address + ". A bare port is on loopback; 0 takes a free one");
  flags.toggle("--behind-proxy", options->is_behind_proxy,
               "Take each client's address from the proxy's X-Forwarded-For");

  const auto limit = [&flags](const char* name, int& value, int lowest, int highest,
                              const std::string& help) {
    flags.integer(name, value, lowest, highest, help + "; by default " + std::to_string(value));
  };
  constexpr int plenty = 100'000;
  relay::Limits& limits = options->limits;
  limit("--rooms", limits.rooms, 1, plenty, "The most rooms");
  limit("--peers", limits.peers_a_room, 2, relay::Limits::most_peers_a_room,
        "The most members of a room");
  limit("--connections", limits.connections, 2, plenty, "The most connections, in a room or not");
  limit("--connections-per-address", limits.connections_an_address, 1, plenty,
        "The most from one address");
  limit("--messages-per-second", limits.messages_a_second, 1, plenty,
        "How many of a peer's are passed on");
  limit("--joins-per-second", limits.joins_a_second, 1, plenty, "How many codes all may try");
  limit("--joins-per-address", limits.joins_an_address_a_minute, 1, plenty,
        "How many one address may try in a minute");
  limit("--idle-seconds", limits.idle_seconds, 1, plenty, "How long a member may be silent");
  return [options] { run_relay(*options); };
}

const host::Registered<Command> registered({"relay", "Passes messages between players in rooms",
                                            define});

}  // namespace
}  // namespace kohaku::tool
