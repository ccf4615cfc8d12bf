// What a record of an `InputLog` holds: now and then a hash, and then the events that one player
// brought to the step. docs/network-protocol.md has the format.
#pragma once

#include <kohaku/ecs/world.hpp>
#include <kohaku/players/players.hpp>

namespace kohaku::net::detail {

/// The same on all peers of a match.
class RecordFormat {
 public:
  static constexpr int steps_between_hashes = 8;
  static constexpr int most_delay = 8;

  RecordFormat(const World& world, const Limits& board_limits, int players, int open_steps);

  /// How many events of one type a player may bring to a step. The rest wait for the next.
  [[nodiscard]] std::uint32_t most_events() const { return most_events_; }
  /// The earlier step whose hash opens this one's record, or else a negative number. It lies so far
  /// back that it is confirmed before any peer can write the record.
  [[nodiscard]] int hashed_step(int step) const {
    return step % steps_between_hashes == 0 ? step - hash_lag_ : -1;
  }
  [[nodiscard]] Bytes events_in(int step, Bytes record) const;

  /// False if the type cannot be sent.
  [[nodiscard]] static bool write_event(ByteWriter& out, const Storage& type, const void* event);
  /// Gives each event as the game is to see it. False at the first thing that a peer never writes.
  bool read(int step, Bytes record, std::uint8_t player, std::uint32_t time_ms,
            FunctionRef<void(const Storage&, const void*)> visit) const;

 private:
  const World& world_;
  int players_;
  int hash_lag_;
  std::uint32_t most_events_;
  std::uint32_t most_own_events_;
};

}  // namespace kohaku::net::detail
