// Spawns a prefab or a map's objects in a world of their own, to see what comes of them. It knows
// the components of the program that it is linked into.
#pragma once

#include <cstddef>
#include <kohaku/data/data.hpp>
#include <kohaku/host/memory.hpp>
#include <kohaku/tilemap/level.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

struct TextPlaces;

class Trial {
 public:
  /// The entry is a prefab or a map of that pack.
  Trial(const Pack& pack, const Pack::Entry& entry);

  [[nodiscard]] const World& world() const { return world_; }
  /// "file:line: what is wrong; did you mean ...?", or empty. The file is in the asset folder.
  [[nodiscard]] const std::string& error() const { return error_; }
  /// Likewise, for what looks wrong but stops nothing.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  host::GenerousMemory memory_;
  Arena arena_{memory_.block()};
  World world_{arena_, memory_.limits()};
  std::string error_;
  std::vector<std::string> warnings_;
};

/// Reads a data file of the pack as the program does.
class DataTrial {
 public:
  DataTrial(const Pack& pack, const detail::DataUse& use);

  [[nodiscard]] const void* value() const { return room_.data(); }
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  std::vector<std::max_align_t> room_;
  std::string error_;
};

struct Fault {
  Pack::Entry asset;
  std::string message;
};

/// The first mistake of each data file, each prefab and each map, in that order, and then all
/// those of the translations. Their warnings are added to `warnings`. Without `places`, the game
/// is taken to have plain menus.
[[nodiscard]] std::vector<Fault> find_faults(const Pack& pack,
                                             std::vector<std::string>* warnings = nullptr,
                                             const TextPlaces* places = nullptr);

}  // namespace kohaku::bake
