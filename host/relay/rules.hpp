// All that a relay decides: who may connect, what a message means, who hears it and who is dropped.
// It has no sockets and is told the time, so tests and the fuzzer drive it as the server does.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "net/message.hpp"
#include "net/relay_protocol.hpp"
#include "relay/allowance.hpp"
#include "relay/limits.hpp"
#include "relay/origin.hpp"

namespace kohaku::relay {

using ClientId = std::uint64_t;

/// Where the decisions go. Neither call may come back into the rules.
class Outlet {
 public:
  /// It may drop the message, if the client reads too slowly.
  virtual void send(ClientId client, const host::Message& message) = 0;
  /// The last word to that client, which counts as a connection until `Rules::leave`.
  virtual void close(ClientId client, host::CloseCode code, std::string_view reason) = 0;

 protected:
  ~Outlet() = default;
};

class Rules {
 public:
  Rules(const Limits& limits, Outlet& outlet) : limits_(limits), outlet_(outlet) {}

  /// For a new connection. Nothing if it is one too many.
  [[nodiscard]] std::optional<ClientId> admit(const Origin& origin, host::Moment now);
  /// Counts a client against another origin, once a proxy has said whose it is.
  void reassign(ClientId id, const Origin& origin);
  void take(ClientId id, const host::MessagePiece& piece, host::Moment now);
  /// The client has begun to close. It leaves its room, and is sent nothing more.
  void note_closing(ClientId id);
  /// The connection has gone. An id that is unknown is ignored, here as in the other calls.
  void leave(ClientId id);
  /// Drops those whose time is up. Call it about once a second.
  void sweep(host::Moment now);

  [[nodiscard]] std::size_t rooms() const { return rooms_.size(); }
  [[nodiscard]] std::size_t clients() const { return clients_.size(); }
  [[nodiscard]] std::size_t origins() const { return origins_.size(); }

 private:
  using Rooms = std::unordered_map<std::string, std::vector<ClientId>>;

  struct Client {
    ClientId id = 0;
    Origin origin;
    host::Moment deadline;
    Rooms::value_type* room = nullptr;
    bool is_closed = false;
    host::MessageReader reader{};
    Allowance messages{};
    Allowance pieces{};
  };
  struct OriginUse {
    int connections = 0;
    Allowance joins;
  };

  [[nodiscard]] bool has_room_for(const Origin& origin) const;
  void join(Client& client, std::string_view request, host::Moment now);
  [[nodiscard]] bool may_try(const Client& client, host::Moment now);
  void pass_on(Client& client, const host::Message& message, host::Moment now);
  void close(Client& client, host::CloseCode code, std::string_view reason);
  void leave_room(Client& client);

  Limits limits_;
  Outlet& outlet_;
  ClientId last_id_ = 0;
  std::unordered_map<ClientId, Client> clients_;
  Rooms rooms_;
  std::unordered_map<Origin, OriginUse> origins_;
  Allowance joins_;
};

}  // namespace kohaku::relay
