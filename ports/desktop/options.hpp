#pragma once

#include "feature.hpp"

namespace kohaku::desktop {

/// The flags that shape the run itself; the features add the rest.
void add_run_flags(host::Flags& flags, Options& options);

/// After the flags are parsed: takes the panel and the rate of the board, if one was named.
void follow_board(Options& options);

/// The rate of a serial port: that of `--baud`, or else the board's, or the usual one.
[[nodiscard]] int baud_of(const Options& options);

/// The game's settings with their ranges, for `--help`.
[[nodiscard]] std::string describe_settings(const Game& game);

}  // namespace kohaku::desktop
