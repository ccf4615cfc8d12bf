#pragma once

#include "../net_flags.hpp"

namespace kohaku::desktop {

/// Whether a flag such as `--replay` rules out network play.
[[nodiscard]] bool rules_out_network(const host::Flags& line);

/// Throws a `UsageFailure` for flags that contradict each other, or whose values cannot be right.
void check_net_usage(const NetFlags& flags, const host::Flags& line, const Run& run);

}  // namespace kohaku::desktop
