// Compares this peer's game clock with the other players'.
//
// A packet gives its sender's clock, and the receiver's is some way past that: its *lead*, which is
// the packet's time on the way plus how far the receiver is ahead. Each tells the other its lead.
// Half their difference is then who is ahead, and their sum the round trip.
#pragma once

#include "packet.hpp"

namespace kohaku::net::detail {

class ClockSync {
 public:
  /// Of a player's packet. Gives how many before it have gone missing.
  int hear(const Packet& packet, int self, int clock_ms);

  [[nodiscard]] int lead_ms(int player) const { return fine_leads_[player] / fineness; }
  /// How far this peer is ahead of the last of those players; never negative.
  [[nodiscard]] int ahead_ms(Members players) const;
  /// The longest to any of them.
  [[nodiscard]] int round_trip_ms(Members players) const;

 private:
  static constexpr int fineness = 16;

  [[nodiscard]] int largest(Members players, int their_sign) const;

  PerPlayer fine_leads_;
  PerPlayer their_leads_ms_;
  PerPlayer serials_;
};

}  // namespace kohaku::net::detail
