#pragma once

#include <string>
#include <utility>

namespace kohaku::host {

/// What follows `--set`, as a name and a value. Throws a `UsageFailure` unless it is KEY=VALUE.
[[nodiscard]] std::pair<std::string, std::string> parse_setting(const std::string& typed);

}  // namespace kohaku::host
