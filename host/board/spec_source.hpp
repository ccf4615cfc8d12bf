// A board as C++, for firmware and exported projects.
#pragma once

#include <string>

#include "board/board_file.hpp"

namespace kohaku::bake {

struct FirmwareOptions {
  std::string memory_bytes;      ///< The game's BOARD_MEMORY, as digits.
  bool sends_recording = false;  ///< Over the serial line.
};

/// A header that defines, in `namespace kohaku::this_board`, the constants `spec`, `memory_bytes`
/// and `sends_recording`.
[[nodiscard]] std::string spec_header(const BoardFile& board, const FirmwareOptions& options);

}  // namespace kohaku::bake
