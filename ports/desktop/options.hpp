#pragma once

#include "feature.hpp"

namespace kohaku::desktop {

/// The flags that shape the run itself; the features add the rest.
void add_run_flags(host::Flags& flags, Options& options);

/// The game's settings with their ranges, for `--help`.
[[nodiscard]] std::string describe_settings(const Game& game);

}  // namespace kohaku::desktop
