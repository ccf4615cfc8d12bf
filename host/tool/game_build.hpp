// Builds a user's game in a temporary folder, to learn what it is made of.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kohaku::tool {

struct BuiltGame {
  std::string name;
  std::string board_memory;  ///< Empty if the game names none.
  std::vector<std::filesystem::path> sources;
  std::string assets_header;
  std::string assets_source;
};

/// Runs CMake, whose output goes to standard error.
[[nodiscard]] BuiltGame build_game(const std::filesystem::path& project);

}  // namespace kohaku::tool
