#pragma once

#include "tool/installation.hpp"

namespace kohaku::tool {

/// The files of a sketch's src/, changed so that the Arduino IDE can build them. It has no include
/// path for a sketch, so each `#include` of one of them becomes relative. It also passes over files
/// with extensions that it does not know, so those get one that it does.
[[nodiscard]] FileSet as_sketch_sources(const FileSet& sources);

}  // namespace kohaku::tool
