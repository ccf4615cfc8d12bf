#pragma once

#include <string>

namespace kohaku::tool {

/// Compares two traces, or two bus logs, and prints the result. It throws if they differ.
void diff_files(const std::string& left, const std::string& right);

}  // namespace kohaku::tool
