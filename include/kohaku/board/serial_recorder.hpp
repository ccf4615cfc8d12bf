// Sends a game's recording over a serial line while it plays, for a desktop's --follow.
//
//   static std::array<std::byte, 2048> queue;
//   static board::SerialRecorder recorder(line, queue);
//   static board::Runner runner(game, spec, hardware, memory, {.recorder = &recorder});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/board/hardware.hpp>
#include <kohaku/port/session.hpp>

namespace kohaku::board {

class SerialRecorder {
 public:
  /// `queue` holds what the line has yet to take. Both must outlive it.
  SerialRecorder(SerialLine& line, std::span<std::byte> queue);

  /// Before the session starts.
  void join(Session& session);
  /// Gives the line what it has room for, and never waits. Call it at least once a frame, and go on
  /// after the session has finished.
  void pump();
  /// Whether the desktop has asked for the game to be started again.
  [[nodiscard]] bool restart_asked() const;
  /// Whether the line has taken all that there is so far.
  [[nodiscard]] bool drained() const;

 private:
  SerialLine& line_;
  std::span<std::byte> queue_;
};

}  // namespace kohaku::board
