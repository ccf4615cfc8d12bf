#pragma once

namespace kohaku::detail {

/// Whether time goes on cache misses and wrong guesses at branches, as on a desktop, and not on
/// the number of instructions, as on a board.
inline constexpr bool large_processor = sizeof(void*) >= 8;

}  // namespace kohaku::detail
