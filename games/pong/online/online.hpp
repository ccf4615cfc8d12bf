// Play over a network. The rules need nothing for it; this is what the players see around them.
#pragma once

#include <kohaku/players/online.hpp>

#include "../full/full.hpp"

namespace pong {

/// Invites a friend, and takes a friend's code. It lasts until the port starts the match.
struct Lobby {
  Text<12> typed{};

  static void on_start(Writer<MatchRequest> requests);
  static void on_stop(Writer<MatchRequest> requests);
  void on_step(Menu menu, States states, Reader<InputEvent> events, Writer<MatchRequest> requests);
  void on_frame(const Connection& connection, Canvas& canvas) const;
};
KOHAKU_REFLECT(Lobby, typed);

/// Holds the match after its last point, until that point cannot be a wrong guess.
struct Deciding {
  Duration left{};

  void on_step(States states, const Time& time);
};
KOHAKU_REFLECT(Deciding, left);

struct Deserted {
  static void on_step(Menu menu, States states);
};
KOHAKU_REFLECT(Deserted);

[[nodiscard]] inline bool has_one_left(Players players) {
  return players[0].has_left() || players[1].has_left();
}

/// The bundle for a match that starts online. It needs `full`.
void online(App& app);

}  // namespace pong
