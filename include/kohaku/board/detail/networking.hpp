// What a runner asks of a `board::Network`. A program without one links none of that.
#pragma once

#include <kohaku/app/engine.hpp>

namespace kohaku::board {

class Runner;

namespace detail {

/// The runner's clock goes on from run to run, and each run has a time of its own.
class Networking {
 public:
  /// Once, with what `Runner::start` was given.
  virtual void join(Runner& runner, std::span<const Choice> settings,
                    std::optional<std::uint64_t> seed) = 0;
  /// Before each run starts.
  virtual void prepare(StartOptions& options) = 0;
  /// Before each frame. It gives the run's time for that.
  [[nodiscard]] virtual Duration update(Duration frame_time) = 0;
  /// The run's time for an event that happened then.
  [[nodiscard]] virtual Duration input_time(Duration happened) const = 0;
  /// Every few milliseconds, also after a failure.
  virtual void pump() = 0;
  /// For a run that has finished: starts a match, or the game after a match. False for a game that
  /// has quit by itself.
  [[nodiscard]] virtual bool start_next_run() = 0;
  /// Returns once the others have been told, after which the engine's memory is free.
  virtual void leave() = 0;

 protected:
  ~Networking() = default;
};

}  // namespace detail
}  // namespace kohaku::board
