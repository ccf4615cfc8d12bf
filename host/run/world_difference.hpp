// Names the first field in which two snapshots differ.
#pragma once

#include <cstdint>
#include <kohaku/ecs/world.hpp>
#include <optional>
#include <string>

namespace kohaku::host {

struct WorldDifference {
  std::string place;  ///< Such as "Ball.velocity.x of entity 4".
  /// For a number, its bytes in the first snapshot.
  std::string first_bytes{};
};

/// Both snapshots were taken of `world`. Nothing if they hold the same.
[[nodiscard]] std::optional<WorldDifference> first_difference(const World& world, Bytes first,
                                                              Bytes second);

}  // namespace kohaku::host
