// The kinds of project that `kohaku export` writes. Each refuses a board that it cannot serve
// before it builds the game.
#pragma once

#include <filesystem>
#include <optional>

#include "board/board_file.hpp"
#include "tool/game_build.hpp"

namespace kohaku::tool {

struct Export {
  std::filesystem::path project;
  std::filesystem::path output;
  std::optional<bake::BoardFile> board;
  bool sends_recording = false;
};

/// Also holds its BOARD_MEMORY to what the board has.
[[nodiscard]] BuiltGame build_game_for(const Export& wanted);
/// The text of this_board.hpp.
[[nodiscard]] std::string board_header(const bake::BoardFile& board, const Export& wanted,
                                       const BuiltGame& game);

void export_library(const Export& wanted);
void export_for_arduino(const Export& wanted);
void export_for_esp_idf(const Export& wanted);

}  // namespace kohaku::tool
