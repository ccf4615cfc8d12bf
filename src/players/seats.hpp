// In a network match, each player's devices are a resource of their own. One resource with an array
// of four would make every snapshot of a match for two much larger.
#pragma once

#include <kohaku/players/players.hpp>

namespace kohaku::detail {

struct Seat {
  Input input{};
  bool has_left = false;
};

/// The player must be in the match. A system that calls this claims `Input` in the seats' place.
[[nodiscard]] Seat& seat_of(const Seating& seating, int player);
/// Adds the seats and the systems that fill them.
void add_seats(App& app, int players);

}  // namespace kohaku::detail
