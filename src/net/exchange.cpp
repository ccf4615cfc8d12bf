#include "exchange.hpp"

#include <algorithm>

#include "datagram.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

/// Spectators answer seldom, so what they lack is long. Only each such packet goes back that far.
constexpr unsigned packets_between_spectators = 4;

}  // namespace

Exchange::Exchange(const Meeting& meeting, int patience_ms, const RecordFormat& format,
                   std::span<std::byte> memory, Outlet& outlet, MatchCounts& counts)
    : roster_(meeting, patience_ms),
      format_(format),
      outlet_(outlet),
      counts_(counts),
      key_(key_of(meeting.greeting())) {
  const std::size_t share = memory.size() / static_cast<std::size_t>(roster_.players());
  for (int player = 0; player < roster_.players(); ++player) {
    log(player) = InputLog(memory.subspan(share * static_cast<std::size_t>(player), share));
  }
}

PerPlayer Exchange::last_steps_held() const {
  PerPlayer has;
  for (int player = 0; player < roster_.players(); ++player) has[player] = log(player).last();
  return has;
}

int Exchange::known_step() const {
  int known = roster_.watches() ? roster_.settled_step() : INT_MAX;
  for (int player = 0; player < roster_.players(); ++player) {
    if (player == roster_.self() || log(player).last() >= roster_.last_step(player)) continue;
    known = std::min(known, log(player).last());
  }
  return known;
}

bool Exchange::speaks_for(int player) const {
  return !roster_.watches() && (player == roster_.self() || includes(roster_.gone(), player));
}

bool Exchange::is_all_delivered() const {
  for (int player = 0; player < roster_.players(); ++player) {
    if (speaks_for(player) && roster_.least_had(roster_.others(), player) < log(player).last()) {
      return false;
    }
  }
  return true;
}

void Exchange::take(Bytes datagram, int clock_ms) {
  const int players = roster_.players();
  const int self = roster_.self();
  Packet packet;
  const bool is_right =
      packet.read(unseal(datagram, key_), players, roster_.members()) &&
      includes(roster_.others(), packet.sender) &&
      (roster_.watches() || packet.has[self] <= log(self).last()) &&
      packet.each_record(players, [&](int player, int step, Bytes record) {
        return step <= log(player).last() ||
               format_.read(step, record, static_cast<std::uint8_t>(player), 0,
                            [](const Storage& /*type*/, const void* /*event*/) {});
      });
  if (!is_right || !roster_.hear(packet) || packet.sender >= players) return;

  ++counts_.datagrams_received;
  counts_.datagrams_missed += clocks_.hear(packet, self, clock_ms);
  packet.each_record(players, [&](int player, int step, Bytes record) {
    // What there is no room for comes again.
    const bool is_new = step == log(player).last() + 1 && step <= roster_.last_step(player);
    if (is_new && log(player).append(record) && !format_.events_in(step, record).empty()) {
      first_surprise_ = std::min(first_surprise_, step);
    }
    return true;
  });
}

void Exchange::pass(int elapsed_ms, int confirmed_step) {
  roster_.pass(elapsed_ms, last_steps_held());
  const Members newly_closed = roster_.closed() ^ std::exchange(seen_closed_, roster_.closed());
  for (int player = 0; player < roster_.players(); ++player) {
    if (includes(newly_closed, player)) {
      first_surprise_ = std::min(first_surprise_, roster_.last_step(player) + 1);
    }
    if (!roster_.watches()) drop_slow_spectators(player, confirmed_step);
    const Members served = roster_.watches() ? 0 : roster_.others();
    log(player).drop_until(std::min(confirmed_step, roster_.least_had(served, player)));
  }
}

/// The players never wait for a spectator.
void Exchange::drop_slow_spectators(int player, int confirmed_step) {
  if (log(player).sure_room() >= 2) return;
  const int spare = std::min(confirmed_step, roster_.least_had(roster_.other_players(), player));
  for (int member = roster_.players(); member < roster_.members(); ++member) {
    if (roster_.least_had(only(member), player) < spare) roster_.drop(only(member));
  }
}

bool Exchange::send(int clock_ms, bool is_goodbye) {
  const int players = roster_.players();
  const Members leaving = is_goodbye ? only(roster_.self()) : 0;
  Packet packet{roster_.self(),
                serial_,
                static_cast<Members>(roster_.gone() | leaving),
                roster_.closed(),
                static_cast<std::uint16_t>(clock_ms),
                last_steps_held()};
  for (int player = 0; player < players; ++player) packet.lead_ms[player] = clocks_.lead_ms(player);

  DatagramRoom room;
  ByteWriter out(room);
  packet.write(out, players);
  const bool is_for_all = serial_ % packets_between_spectators == 0 || roster_.other_players() == 0;
  const Members audience = roster_.other_players() | (is_for_all ? roster_.responsive() : 0);
  for (int player = 0; player < players; ++player) {
    const int had = roster_.least_had(audience, player);
    const std::size_t taken = out.size() + Packet::longest_run_head;
    if (!speaks_for(player) || had >= log(player).last() || taken >= longest_contents) continue;
    packet.write_run(out, player, had + 1,
                     log(player).records_from(had + 1, longest_contents - taken));
  }
  const Bytes datagram = seal(out, key_);
  if (!outlet_.send(datagram)) return false;
  ++serial_;
  counts_.bytes_sent += static_cast<std::int64_t>(datagram.size());
  return true;
}

}  // namespace kohaku::net::detail
