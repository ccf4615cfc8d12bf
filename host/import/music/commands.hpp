// A channel's moments as the commands of tune_format.hpp.
#pragma once

#include <map>
#include <span>
#include <string>

#include "import/music/performance.hpp"

namespace kohaku::bake::music {

/// A command's bytes, the first in the highest 8 bits.
using Command = std::uint32_t;

[[nodiscard]] Command command(detail::TuneOp op, std::uint32_t operand = 0);

/// They take nothing for granted of the channel's state, but that a wave may ring on.
[[nodiscard]] std::vector<Command> commands_for(std::span<const Moment> moments,
                                                std::span<const std::uint32_t> tick_lengths,
                                                bool stereo);

/// Lays commands out in bytes. What it has written before, for any channel, it replays.
class CommandWriter {
 public:
  /// The commands will follow that many bytes of the tune.
  explicit CommandWriter(std::size_t first_place) : first_place_(first_place) {}

  void write(std::span<const Command> commands);
  /// For a command that is never replayed. It returns a mark for `amend`.
  std::size_t write_alone(Command alone);
  void amend(std::size_t mark, Command better) { written_[mark].command = better; }

  /// Of the next command.
  [[nodiscard]] std::uint32_t place() const {
    return static_cast<std::uint32_t>(first_place_ + size_);
  }
  [[nodiscard]] std::string bytes() const;

 private:
  struct Written {
    Command command;
    std::size_t place;  ///< In the bytes.
    std::size_t first;  ///< What it stands for, in `played_`.
    std::size_t count;
    std::size_t depth;  ///< Of the replays that it leads to.
  };
  struct Replay {
    std::size_t place = 0;
    std::size_t size = 0;
    std::size_t count = 0;
    std::size_t depth = 0;
  };

  [[nodiscard]] Replay replay_from(std::size_t first_written, std::size_t at) const;
  [[nodiscard]] Replay best_replay(std::size_t at) const;
  [[nodiscard]] std::uint64_t key_at(std::size_t at) const;
  void append(Command command, std::size_t first, std::size_t count, std::size_t depth);

  std::size_t first_place_;
  std::size_t size_ = 0;
  std::vector<Command> played_;  ///< All that was asked for, with no replays.
  std::vector<Written> written_;
  /// Indices into `written_`, by the first commands that they stand for.
  std::map<std::uint64_t, std::vector<std::size_t>> starts_;
};

}  // namespace kohaku::bake::music
