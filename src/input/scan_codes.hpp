#pragma once

#include <kohaku/input/key.hpp>

namespace kohaku::detail {

/// The key at that place of a US keyboard, or `Key::unknown`.
[[nodiscard]] Key usual_key(unsigned scan_code);

}  // namespace kohaku::detail
