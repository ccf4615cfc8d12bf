#pragma once

#include <string>

namespace kohaku::tool {

[[nodiscard]] bool is_bus_log(const std::string& file);

/// Compares what the panels showed after each frame, whichever windows brought it there. It prints
/// the first pixel that differs, and then throws.
void diff_bus_logs(const std::string& left, const std::string& right);

}  // namespace kohaku::tool
