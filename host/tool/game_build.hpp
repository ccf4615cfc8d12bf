// Builds a user's game, to learn what it is made of or to make firmware of it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kohaku::tool {

inline constexpr const char* game_folder_help =
    "The game's CMake project, or one of Kohaku's own: koi, pong or testcard";

/// The folder, or else that of the game of this name that comes with Kohaku.
[[nodiscard]] std::filesystem::path find_game(const std::string& folder);

struct BuiltGame {
  std::string name;
  std::string board_memory;  ///< The usual size, if the game names none.
  std::vector<std::filesystem::path> sources;
  std::string assets_header;
  std::string assets_source;
  bool has_network = false;
};

/// Runs CMake, whose output goes to standard error.
[[nodiscard]] BuiltGame build_game(const std::filesystem::path& project);

/// For a game that was added with NETWORK: says so on standard error if the board cannot play over
/// its serial line.
void warn_of_missing_network(bool sends_recording, bool can_receive);

struct Firmware {
  std::string flash;  ///< From its first byte.
  std::string elf;
  std::vector<std::filesystem::path> sources;
  std::filesystem::path assets;  ///< The folder, if the game has one.
  bool has_network = false;
};

/// `build` is an absolute path. What an earlier build left there is used again, for any game.
[[nodiscard]] Firmware build_rp2040_firmware(const std::filesystem::path& project,
                                             const std::string& board_header,
                                             const std::filesystem::path& build);

}  // namespace kohaku::tool
