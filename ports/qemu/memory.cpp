// Compiled with each game, whose BOARD_MEMORY is the size.
#include <array>

#include "machine.hpp"

std::span<std::byte> kohaku::qemu::engine_memory() {
  alignas(std::max_align_t) static std::array<std::byte, KOHAKU_BOARD_MEMORY> block;
  return block;
}
