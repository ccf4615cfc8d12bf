// Works out what a run would need of a board's memory. The engine cannot simply be given that much
// here, since its pointers take twice the room. So it gets plenty, and each thing that it holds is
// counted at the size that it has on a 32-bit chip. `./dev check targets` holds the result to that
// of real 32-bit runs.
#pragma once

#include <kohaku/app/engine.hpp>
#include <map>

namespace kohaku::desktop {

class BoardMemoryUse {
 public:
  /// The limits that the engine must have been given: the board's, but for those in which
  /// pointers count.
  [[nodiscard]] static Limits widened(Limits board, const Limits& generous);

  /// `memory` is the engine's block. Both must outlive it.
  BoardMemoryUse(Engine& engine, Bytes memory) : engine_(engine), memory_(memory) {}

  /// After each frame.
  void measure();

  /// The least BOARD_MEMORY for the run so far.
  [[nodiscard]] std::size_t block_bytes() const { return block_bytes_; }
  /// As `Engine::peak_use`.
  [[nodiscard]] Limits limits_used() const;

 private:
  [[nodiscard]] std::size_t excess_of_world();
  [[nodiscard]] std::size_t excess_of(const detail::ComponentColumn& column);

  Engine& engine_;
  Bytes memory_;
  std::size_t block_bytes_ = 0;
  std::size_t command_bytes_ = 0;
  std::size_t measured_commands_ = 0;  ///< The desktop's bytes that `command_bytes_` came from.
  std::size_t draw_bytes_ = 0;
  std::map<const detail::Pool*, std::size_t> most_taken_;
};

}  // namespace kohaku::desktop
