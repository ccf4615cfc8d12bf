#pragma once

#include <span>
#include <string_view>

namespace kohaku::bake {

struct BuiltInBoard {
  std::string_view name;
  std::string_view text;
};

/// The files of boards/, which the build puts into the program, so that a game needs none beside
/// it.
[[nodiscard]] std::span<const BuiltInBoard> built_in_boards();

}  // namespace kohaku::bake
