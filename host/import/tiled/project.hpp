// The classes and enumerations that a map's `.tiled-project` defines.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

struct Enumeration {
  std::vector<std::string> values;
  bool are_flags = false;  ///< Each value is a bit, and several may be set.
};

struct Project {
  /// By name and by what has the class: "map", "layer", "tile", "object" or "property". The
  /// properties of each element are the class's members, with their defaults.
  std::map<std::pair<std::string, std::string>, Element> classes;
  std::map<std::string, Enumeration> enumerations;
};

/// Reads the nearest project in the folder of the import's file or above it. The result is empty if
/// there is none, and also, with a warning, if it is damaged.
[[nodiscard]] Project read_project(Import& import);

}  // namespace kohaku::bake::tiled
