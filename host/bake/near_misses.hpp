// A class or a property that no component takes is data for the game to read. One that is a letter
// or two from a name that would have been taken is most likely misspelt.
#pragma once

#include <kohaku/tilemap/level.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

struct NearMiss {
  std::string_view file;
  std::uint32_t line = 0;
  std::string message;
  /// The name may well be meant as it is, so it must not stop a build.
  bool is_only_a_doubt = false;
};

/// `world` holds the map's objects, just spawned.
[[nodiscard]] std::vector<NearMiss> find_near_misses(const World& world, const Tilemap& map);

/// The names of all the components of this program, in order.
[[nodiscard]] std::vector<std::string> component_names();

}  // namespace kohaku::bake
