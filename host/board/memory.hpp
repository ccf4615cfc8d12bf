// Whether a chip can give a game its BOARD_MEMORY, which must be one block.
#pragma once

#include <kohaku/board/spec.hpp>
#include <string>

namespace kohaku::bake {

/// Throws a `Failure` if it cannot. Returns a warning if that depends on the rest of the firmware,
/// and otherwise nothing.
[[nodiscard]] std::string check_board_memory(const board::Spec& spec, std::size_t bytes);

}  // namespace kohaku::bake
