// Spawns a prefab or a map's objects in a world of their own, to see what comes of them. It knows
// the components of the program that it is linked into.
#pragma once

#include <kohaku/host/memory.hpp>
#include <kohaku/tilemap/level.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

class Trial {
 public:
  /// The entry is a prefab or a map of that pack.
  Trial(const Pack& pack, const Pack::Entry& entry);

  [[nodiscard]] const World& world() const { return world_; }
  /// "file:line: what is wrong; did you mean ...?", or empty. The file is in the asset folder.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  host::GenerousMemory memory_;
  Arena arena_{memory_.block()};
  World world_{arena_, memory_.limits()};
  std::string error_;
};

struct Fault {
  Pack::Entry asset;
  std::string message;
};

/// The first mistake of each prefab, then that of each map.
[[nodiscard]] std::vector<Fault> find_faults(const Pack& pack);

}  // namespace kohaku::bake
