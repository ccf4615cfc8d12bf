#include "clock_sync.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

/// A lead is about the mean of so many packets, since each waits for a frame before it is read.
constexpr int smoothing = 8;
/// A packet that is further behind the newest has really come after a long outage.
constexpr int most_overtaken = 32;

}  // namespace

int ClockSync::hear(const Packet& packet, int self, int clock_ms) {
  const int player = packet.sender;
  const int gap = (packet.serial - serials_[player]) & 0xFF;
  if (gap == 0 || gap >= 256 - most_overtaken) return 0;
  serials_[player] = packet.serial;
  if (self < most_players) their_leads_ms_[player] = packet.lead_ms[self];
  const int lead = static_cast<std::int16_t>(clock_ms - packet.clock_ms);
  fine_leads_[player] += (lead * fineness - fine_leads_[player]) / smoothing;
  return gap - 1;
}

int ClockSync::largest(Members players, int their_sign) const {
  int most = 0;
  for (int player = 0; player < most_players; ++player) {
    if (!includes(players, player)) continue;
    most = std::max(most, lead_ms(player) + their_sign * their_leads_ms_[player]);
  }
  return most;
}

int ClockSync::ahead_ms(Members players) const { return largest(players, -1) / 2; }

int ClockSync::round_trip_ms(Members players) const { return largest(players, 1); }

}  // namespace kohaku::net::detail
