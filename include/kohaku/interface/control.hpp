// One thing that a button can do: work an action, or push an axis one way.
//
//   Control{"jump"}      Control{"run", -1}      Control{"run", 1}
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <string_view>

namespace kohaku {

struct Control {
  std::string_view name{};
  int end = 0;  ///< -1 or 1 for that end of an axis, and 0 for an action.
};

}  // namespace kohaku
