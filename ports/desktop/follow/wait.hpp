// The time between two runs of a board, when there is no game to show.
#pragma once

#include <memory>

#include "../feature.hpp"
#include "../waiting_window.hpp"
#include "link.hpp"

namespace kohaku::desktop {

/// Nobody is there to press a key, so the program restarts the board or ends by itself.
[[nodiscard]] inline bool is_unattended(const Options& options) {
  return options.headless || options.seconds;
}

/// Whether this is the key that restarts the board going down.
[[nodiscard]] bool is_restart_key(const SDL_Event& event);

/// Returns once the link has a run other than `last`. Unless the run is headless, a small window
/// shows the link's notice meanwhile. Throws a `host::Failure` if it has to give up.
void wait_for_run(Link& link, const BoardRun* last, const Run& run);

}  // namespace kohaku::desktop
