// Who is still in a match, and what each has received.
//
// When a player is lost, the others may hold different amounts of its input, and must agree on its
// last step. Each stops listening to it and says so. They pass on among themselves what they have
// of it. Once all have stopped and have the same, nobody can get more: its input is *closed* there.
#pragma once

#include <climits>
#include <kohaku/net/detail/meeting.hpp>

#include "packet.hpp"

namespace kohaku::net::detail {

class Roster {
 public:
  Roster(const Meeting& meeting, int patience_ms)
      : players_(meeting.greeting().players),
        members_(static_cast<int>(meeting.greeting().members.size())),
        self_(meeting.place()),
        patience_ms_(patience_ms) {}

  [[nodiscard]] int players() const { return players_; }
  [[nodiscard]] int members() const { return members_; }
  [[nodiscard]] int self() const { return self_; }
  [[nodiscard]] bool watches() const { return self_ >= players_; }

  [[nodiscard]] Members gone() const { return gone_; }
  /// Those of the gone that said no goodbye.
  [[nodiscard]] Members lost() const { return gone_ & static_cast<Members>(~departed_); }
  [[nodiscard]] Members closed() const { return closed_; }
  /// The others who are not gone.
  [[nodiscard]] Members others() const {
    return first_members(members_) & static_cast<Members>(~(gone_ | only(self_)));
  }
  [[nodiscard]] Members other_players() const { return others() & first_members(players_); }
  /// Those of the others that have been heard of late.
  [[nodiscard]] Members responsive() const;
  [[nodiscard]] bool has_heard_all() const { return (others() & ~heard_) == 0; }
  [[nodiscard]] bool has_heard_all_players() const { return (other_players() & ~heard_) == 0; }
  /// The last step of a closed player's input, and `INT_MAX` for any other player.
  [[nodiscard]] int last_step(int player) const {
    return includes(closed_, player) ? last_steps_[player] : INT_MAX;
  }
  /// The least that any of these members has of a player's input.
  [[nodiscard]] int least_had(Members members, int player) const;
  /// Up to this step, every player has all the input that there will be. A spectator goes by it.
  [[nodiscard]] int settled_step() const { return settled_step_; }

  /// Notes a packet from one of the others. False if the sender has stopped listening to this peer.
  bool hear(const Packet& packet);
  /// Drops those who have been silent too long. `has` is what this peer has of each player.
  void pass(int elapsed_ms, const PerPlayer& has);
  void drop(Members members) { gone_ |= members; }
  /// A player who has been heard again after a silence, once; or else -1.
  [[nodiscard]] int take_healed();

 private:
  struct Member {
    PerPlayer has;
    int silent_ms = 0;
    int disagreed_ms = 0;  ///< For so long it has said that somebody is gone who is not here.
    Members gone = 0;
  };

  Member& member(int index) { return states_[static_cast<std::size_t>(index)]; }
  void drop_the_silent(int elapsed_ms);
  void close_if_agreed(int player, int has);

  int players_;
  int members_;
  int self_;
  int patience_ms_;
  std::array<Member, most_members> states_{};
  PerPlayer last_steps_;
  int settled_step_ = 0;
  Members heard_ = 0;
  Members healed_ = 0;
  Members gone_ = 0;
  Members departed_ = 0;
  Members closed_ = 0;
};

}  // namespace kohaku::net::detail
