// Gets every player's input to every member, whole and in order, over datagrams that may be lost.
// A record is sent again in each packet until all have said that they have it.
#pragma once

#include <kohaku/net/peer.hpp>

#include "clock_sync.hpp"
#include "input_log.hpp"
#include "records.hpp"
#include "roster.hpp"

namespace kohaku::net::detail {

class Exchange {
 public:
  /// The players' logs share `memory`.
  Exchange(const Meeting& meeting, int patience_ms, const RecordFormat& format,
           std::span<std::byte> memory, Outlet& outlet, MatchCounts& counts);

  [[nodiscard]] Roster& roster() { return roster_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const ClockSync& clocks() const { return clocks_; }
  [[nodiscard]] InputLog& log(int player) { return logs_[static_cast<std::size_t>(player)]; }
  [[nodiscard]] const InputLog& log(int player) const {
    return logs_[static_cast<std::size_t>(player)];
  }

  /// The last step for which all the other players' input is here, or will never come.
  [[nodiscard]] int known_step() const;
  /// The first step that has turned out to have an event since the last call, or else `INT_MAX`.
  [[nodiscard]] int take_first_surprise() { return std::exchange(first_surprise_, INT_MAX); }
  /// Whether the others have all that only this peer can give them.
  [[nodiscard]] bool is_all_delivered() const;

  /// A datagram that is not wholly right changes nothing.
  void take(Bytes datagram, int clock_ms);
  /// Follows the roster, and drops the records that are confirmed here and that everybody has.
  void pass(int elapsed_ms, int confirmed_step);
  /// False if the outlet has left it out.
  bool send(int clock_ms, bool is_goodbye = false);

 private:
  [[nodiscard]] PerPlayer last_steps_held() const;
  [[nodiscard]] bool speaks_for(int player) const;
  void drop_slow_spectators(int player, int confirmed_step);

  Roster roster_;
  ClockSync clocks_;
  std::array<InputLog, most_players> logs_;
  const RecordFormat& format_;
  Outlet& outlet_;
  MatchCounts& counts_;
  std::uint32_t key_;
  int first_surprise_ = INT_MAX;
  Members seen_closed_ = 0;
  std::uint8_t serial_ = 1;
};

}  // namespace kohaku::net::detail
