#include "relay/rules.hpp"

#include <utility>

namespace kohaku::relay {

using host::CloseCode;
using host::Moment;
using std::chrono::seconds;

namespace {

Rate rate_of_messages(const Limits& limits) {
  return {.count = limits.messages_a_second, .period = seconds(1), .saved = seconds(2)};
}

/// Beyond this a client is dropped. After a stall, an honest one's backlog comes all at once.
Rate rate_of_pieces(const Limits& limits) {
  return {.count = 2 * limits.messages_a_second, .period = seconds(1), .saved = seconds(15)};
}

/// The burst lets two players of every room come back at once after a restart.
Rate rate_of_joins(const Limits& limits) {
  return {.count = limits.joins_a_second, .period = seconds(1), .saved = seconds(20)};
}

Rate rate_of_joins_an_address(const Limits& limits) {
  return {.count = limits.joins_an_address_a_minute, .period = seconds(60), .saved = seconds(60)};
}

}  // namespace

bool Rules::has_room_for(const Origin& origin) const {
  const auto use = origins_.find(origin);
  return origin.empty() || use == origins_.end() ||
         use->second.connections < limits_.connections_an_address;
}

std::optional<ClientId> Rules::admit(const Origin& origin, Moment now) {
  if (std::ssize(clients_) >= limits_.connections || !has_room_for(origin)) return {};
  const ClientId id = ++last_id_;
  clients_.emplace(id, Client{.id = id, .origin = origin, .deadline = now + Limits::time_to_join});
  ++origins_[origin].connections;
  return id;
}

void Rules::reassign(ClientId id, const Origin& origin) {
  const auto found = clients_.find(id);
  if (found == clients_.end()) return;
  Client& client = found->second;
  if (client.is_closed || client.origin == origin) return;
  if (!has_room_for(origin)) {
    close(client, CloseCode::refused, "there are too many connections from your address");
    return;
  }
  --origins_[std::exchange(client.origin, origin)].connections;
  ++origins_[origin].connections;
}

void Rules::take(ClientId id, const host::MessagePiece& piece, Moment now) {
  const auto found = clients_.find(id);
  if (found == clients_.end() || found->second.is_closed) return;
  Client& client = found->second;
  if (!client.pieces.spend(rate_of_pieces(limits_), now)) {
    close(client, CloseCode::dropped, "the game sends too much for this relay");
    return;
  }
  const std::optional<host::Message> message = client.reader.take(piece);
  if (!message) return;
  if (client.room != nullptr) {
    pass_on(client, *message, now);
  } else if (message->is_text) {
    join(client, text_of(message->bytes), now);
  }
}

bool Rules::may_try(const Client& client, Moment now) {
  // An address that is over its own limit uses up nothing of everybody's.
  Allowance own = origins_[client.origin].joins;
  if (!client.origin.empty() && !own.spend(rate_of_joins_an_address(limits_), now)) return false;
  if (!joins_.spend(rate_of_joins(limits_), now)) return false;
  origins_[client.origin].joins = own;
  return true;
}

void Rules::join(Client& client, std::string_view request, Moment now) {
  const auto refuse = [&](std::string_view reason) { close(client, CloseCode::refused, reason); };
  // This comes first, since each of the other answers tells something about a code.
  if (!may_try(client, now)) return refuse("too many tries at the relay; wait a minute");
  if (!request.starts_with(host::relay_words::join)) {
    return refuse("the relay expects 'join CODE' first");
  }
  const std::string code = host::plain_room_code(request.substr(host::relay_words::join.size()));
  if (code.empty()) return refuse(host::room_code_rule);
  if (!rooms_.contains(code) && std::ssize(rooms_) >= limits_.rooms) {
    return refuse("the relay is full; try again later");
  }
  Rooms::value_type& room = *rooms_.try_emplace(code).first;
  std::vector<ClientId>& members = room.second;
  if (std::ssize(members) >= limits_.peers_a_room) return refuse("the room is full");

  const std::string_view answer =
      members.empty() ? host::relay_words::first : host::relay_words::joined;
  members.push_back(client.id);
  client.room = &room;
  client.deadline = now + seconds(limits_.idle_seconds);
  outlet_.send(client.id, {.bytes = bytes_of(answer), .is_text = true});
}

void Rules::pass_on(Client& client, const host::Message& message, Moment now) {
  if (message.is_text || message.bytes.empty()) return;
  if (!client.messages.spend(rate_of_messages(limits_), now)) return;
  client.deadline = now + seconds(limits_.idle_seconds);
  for (const ClientId member : client.room->second) {
    if (member != client.id) outlet_.send(member, message);
  }
}

void Rules::close(Client& client, CloseCode code, std::string_view reason) {
  leave_room(client);
  client.is_closed = true;
  outlet_.close(client.id, code, reason);
}

void Rules::leave_room(Client& client) {
  Rooms::value_type* const room = std::exchange(client.room, nullptr);
  if (room == nullptr) return;
  std::erase(room->second, client.id);
  if (room->second.empty()) rooms_.erase(rooms_.find(room->first));
}

void Rules::note_closing(ClientId id) {
  const auto found = clients_.find(id);
  if (found == clients_.end()) return;
  leave_room(found->second);
  found->second.is_closed = true;
}

void Rules::leave(ClientId id) {
  const auto found = clients_.find(id);
  if (found == clients_.end()) return;
  leave_room(found->second);
  --origins_[found->second.origin].connections;
  clients_.erase(found);
}

void Rules::sweep(Moment now) {
  for (auto& [id, client] : clients_) {
    if (client.is_closed || now < client.deadline) continue;
    close(
        client, CloseCode::dropped,
        client.room != nullptr ? "the game was silent for too long" : "no room was named in time");
  }
  std::erase_if(origins_, [now](const auto& entry) {
    return entry.second.connections == 0 && entry.second.joins.is_full(now);
  });
}

}  // namespace kohaku::relay
