#include "roster.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr int longest_usual_silence_ms = 200;
constexpr int shortest_interruption_ms = 500;
/// Another's word that a member is gone is followed only after this time. If that other has merely
/// stopped hearing, it has by then said so of this peer too, and is the one to be dropped.
constexpr int longest_disagreement_ms = 1000;
/// A member that has yet to be heard may still be starting its game.
constexpr int patience_at_start = 3;

}  // namespace

int Roster::least_had(Members members, int player) const {
  int least = INT_MAX;
  for (int index = 0; const Member& one : states_) {
    if (includes(members, index++)) least = std::min(least, one.has[player]);
  }
  return least;
}

Members Roster::responsive() const {
  Members found = 0;
  for (int index = 0; const Member& one : states_) {
    if (one.silent_ms < longest_usual_silence_ms) found |= only(index);
    ++index;
  }
  return found & others();
}

bool Roster::hear(const Packet& packet) {
  const Members sender = only(packet.sender);
  const bool is_player = packet.sender < players_;
  if (is_player && includes(packet.gone, self_)) {
    gone_ |= sender;
    return false;
  }
  Member& from = member(packet.sender);
  if (is_player && from.silent_ms >= shortest_interruption_ms) healed_ |= sender & heard_;
  heard_ |= sender;
  from.silent_ms = 0;
  departed_ |= packet.gone & sender;
  gone_ |= departed_;
  if (is_player) from.gone |= packet.gone;

  int settled = INT_MAX;
  for (int player = 0; player < players_; ++player) {
    from.has[player] = std::max(from.has[player], packet.has[player]);
    if (is_player && includes(packet.closed & gone_ & ~closed_, player)) {
      closed_ |= only(player);
      last_steps_[player] = packet.has[player];
    }
    if (!includes(closed_, player)) {
      settled = std::min(settled,
                         least_had(other_players() | (sender & first_members(players_)), player));
    }
  }
  if (is_player && settled != INT_MAX) settled_step_ = std::max(settled_step_, settled);
  return true;
}

void Roster::drop_the_silent(int elapsed_ms) {
  Members silent = 0;
  for (int index = 0; index < members_; ++index) {
    if (!includes(others(), index)) continue;
    Member& one = member(index);
    const int patience = patience_ms_ * (includes(heard_, index) ? 1 : patience_at_start);
    one.silent_ms = std::min(one.silent_ms + elapsed_ms, patience);
    if (one.silent_ms == patience) silent |= only(index);
    one.disagreed_ms = (one.gone & ~gone_) != 0 ? one.disagreed_ms + elapsed_ms : 0;
    if (one.disagreed_ms >= longest_disagreement_ms) gone_ |= one.gone;
  }
  // A spectator leaves it to the players to drop one of them.
  if (!watches() || (other_players() & ~silent) == 0) gone_ |= silent;
}

void Roster::close_if_agreed(int player, int has) {
  const Members gone_players = gone_ & first_members(players_);
  for (int index = 0; index < players_; ++index) {
    if (!includes(others(), index)) continue;
    const Member& one = member(index);
    if ((one.gone & first_members(players_)) != gone_players || one.has[player] != has) return;
  }
  closed_ |= only(player);
  last_steps_[player] = has;
}

void Roster::pass(int elapsed_ms, const PerPlayer& has) {
  drop_the_silent(elapsed_ms);
  for (int player = 0; player < players_ && !watches(); ++player) {
    if (includes(gone_ & ~closed_, player)) close_if_agreed(player, has[player]);
  }
}

int Roster::take_healed() {
  for (int player = 0; player < players_; ++player) {
    if (!includes(healed_, player)) continue;
    healed_ ^= only(player);
    return player;
  }
  return -1;
}

}  // namespace kohaku::net::detail
