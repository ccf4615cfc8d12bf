// The board of a project that `kohaku export --for esp-idf` wrote. Nothing has run on hardware.
//
//   board::Runner& runner = esp::open_board(this_game());
//   runner.start();
//   for (;;) runner.frame();
#pragma once

#include <kohaku/board/runner.hpp>

namespace kohaku::esp {

/// Call it once, before anything else takes much memory. The runner lasts as long as the program.
/// If the engine's block or the panel cannot be had, it has already failed, and its `start` shows
/// why.
[[nodiscard]] board::Runner& open_board(const Game& game);

}  // namespace kohaku::esp
