// How much a relay takes on. docs/relay.md explains each figure.
#pragma once

#include <chrono>

namespace kohaku::relay {

struct Limits {
  static constexpr int most_peers_a_room = 8;
  /// From being accepted, and so for the WebSocket handshake too.
  static constexpr std::chrono::seconds time_to_join{10};

  int rooms = 1000;
  int peers_a_room = most_peers_a_room;
  int connections = 4000;
  int connections_an_address = 64;
  int messages_a_second = 150;
  int joins_a_second = 100;
  int joins_an_address_a_minute = 60;
  int idle_seconds = 30;
};

}  // namespace kohaku::relay
