// What the other features see of a network match. It names no transport, so it links none.
#pragma once

#include <kohaku/net/peer.hpp>
#include <optional>

namespace kohaku::desktop {

struct LiveMatch {
  net::MatchCounts counts;
  net::MatchCounts last_second;  ///< By how much each count grew in the last whole second.
  Duration time;                 ///< The match's clock. The player's input is posted at this time.
  std::optional<int> player;     ///< From 0. A spectator is nobody.

  // The inspector sets these, to show how the game plays on a poor network.
  int added_delay_ms = 0;  ///< Each way.
  int added_loss_percent = 0;
  bool always_rolls_back = false;
};

}  // namespace kohaku::desktop
