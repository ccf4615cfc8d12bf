// This program's end of the network. It lasts from one run to the next, since a search in one run
// leads to a match in the next.
#pragma once

#include <kohaku/net/peer.hpp>
#include <set>
#include <string>

#include "chosen_line.hpp"
#include "net/poor_line.hpp"

namespace kohaku::desktop {

class Station {
 public:
  Station(const NetFlags& flags, const Run& run);

  /// As `Peer::prepare`.
  void prepare(Engine& engine, StartOptions& options);
  /// Real time, for `Peer::update`.
  [[nodiscard]] Duration now() const;
  /// Warns of the peer's trouble, unless it has done so since there last was none.
  void tell_trouble(const Run& run);
  /// Leaves any search or match, and returns once the others have been told.
  void hang_up();

  ChosenLine line;
  host::PoorLine poor_line{line};
  net::Peer peer;

 private:
  host::Moment began_ = host::steady_now();
  std::set<std::string, std::less<>> told_;
};

/// What a loop does while it waits for the others.
void wait_a_moment();

}  // namespace kohaku::desktop
