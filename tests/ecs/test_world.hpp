#pragma once

#include <kohaku/ecs/query.hpp>

#include "support/support.hpp"

namespace kohaku {

inline constexpr std::uint32_t large_world = 5000;

/// Its memory starts dirty, as a board's may, and with what looks like a first generation.
struct TestWorld {
  explicit TestWorld(Limits limits = {.entities = large_world, .command_bytes = 1 << 16},
                     std::size_t size = 1 << 18)
      : memory(size, std::byte{0x01}), arena(memory), world(arena, limits) {}

  std::vector<std::byte> memory;
  Arena arena;
  World world;
};

inline std::vector<std::byte> snapshot_of(const World& world) {
  std::vector<std::byte> bytes(world.snapshot_size());
  EXPECT_TRUE(world.snapshot(bytes));
  return bytes;
}

}  // namespace kohaku
