// How much of everything the engine makes room for. The defaults suit a small game on a board.
//
// A limit never changes an id, an order or a hash. Passing one is an error that names it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>

namespace kohaku {

struct Limits {
  std::uint32_t entities = 64;         ///< Alive at once.
  std::uint32_t events = 24;           ///< Of one type: inputs in a step; the game's own in two.
  std::uint32_t command_bytes = 2048;  ///< The deferred changes of one system.
  std::uint32_t input_bytes = 1536;    ///< Input that waits for its step.
  std::uint32_t scratch_bytes = 4096;  ///< Working memory of one system.
  std::uint32_t draw_bytes = 6144;     ///< One frame's draw list.
  std::uint32_t band_pixels = 4096;    ///< One transfer to the panel. Two buffers are kept.

  /// For a machine with virtual memory, where only what is used costs anything.
  [[nodiscard]] static constexpr Limits desktop() {
    return {.entities = 1U << 20U,
            .events = 1U << 20U,
            .command_bytes = 256U << 20U,
            .input_bytes = 16U << 20U,
            .scratch_bytes = 256U << 20U,
            .draw_bytes = 128U << 20U,
            .band_pixels = 1U << 20U};
  }
};

}  // namespace kohaku
