// Compiled with each game, whose BOARD_MEMORY is the size.
#include <array>

#include "machine.hpp"

#ifndef KOHAKU_BOARD_MEMORY
#define KOHAKU_BOARD_MEMORY 196608
#endif

std::span<std::byte> kohaku::qemu::engine_memory() {
  // That size is for 32-bit pointers.
  constexpr std::size_t size = std::size_t{KOHAKU_BOARD_MEMORY} * (sizeof(void*) / 4);
  alignas(std::max_align_t) static std::array<std::byte, size> block;
  return block;
}
