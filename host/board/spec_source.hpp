// A board as C++, for firmware and exported projects.
#pragma once

#include <string>

#include "board/board_file.hpp"

namespace kohaku::bake {

struct FirmwareOptions {
  std::string memory_bytes;      ///< The game's BOARD_MEMORY, as C++.
  bool sends_recording = false;  ///< Over the serial line.
  int fps = 0;                   ///< 0 for the board's.
  std::vector<std::pair<std::string, std::string>> settings{};
  std::string has_network = "false";  ///< Whether the game was added with NETWORK, as C++.
};

/// A header that defines, in `namespace kohaku::this_board`, the constants `spec`, `memory_bytes`,
/// `sends_recording`, `has_network` and `settings`.
[[nodiscard]] std::string spec_header(const BoardFile& board, const FirmwareOptions& options);

}  // namespace kohaku::bake
