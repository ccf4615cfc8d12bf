// The flags of network play. Every game knows them, so that one without it can say what it lacks.
#pragma once

#include <optional>
#include <string>

#include "feature.hpp"

namespace kohaku::desktop {

struct NetFlags {
  std::optional<std::string> listen;
  std::optional<std::string> connect;
  std::optional<std::string> relay;
  std::optional<std::string> room;
  std::optional<std::string> cable;
  int players = 2;
  int spectators = 0;
  bool watches = false;
  int delay = 0;

  void add_to(host::Flags& flags);
  /// Whether the run is to be a match. Otherwise the game may ask for one.
  [[nodiscard]] bool ask_for_match() const { return listen || connect || room || cable; }
};

/// The name of one of these flags that is on the command line; empty if none is.
[[nodiscard]] std::string given_net_flag(const host::Flags& flags);

/// Throws the `UsageFailure` of a game that has no network play.
[[noreturn]] void refuse_net_flag(const std::string& flag);

/// Stands in for network play in a game that is built without it.
[[nodiscard]] std::unique_ptr<Feature> make_network_refusal();

}  // namespace kohaku::desktop
