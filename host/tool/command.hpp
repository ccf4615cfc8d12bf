// A command of the `kohaku` tool. Each is one file, which registers itself.
#pragma once

#include <functional>

#include "common/flags.hpp"
#include "common/registry.hpp"

namespace kohaku::tool {

struct Command {
  const char* name;
  const char* description;
  /// Adds its flags, and returns what to do once they have been read.
  std::function<void()> (*define)(host::Flags&);
};

}  // namespace kohaku::tool
