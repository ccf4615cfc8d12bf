// A small window with a notice, for the time when there is no game to show yet.
#pragma once

#include <functional>
#include <kohaku/app/game.hpp>
#include <string_view>

union SDL_Event;
struct SDL_Window;

namespace kohaku::desktop {

/// Call it while a window is open. The display then stays connected between windows, since an X
/// server may reset itself when its last client leaves, and refuse the next.
void keep_display();

class WaitingWindow {
 public:
  explicit WaitingWindow(const Game& game);
  ~WaitingWindow();
  WaitingWindow(const WaitingWindow&) = delete;
  WaitingWindow& operator=(const WaitingWindow&) = delete;

  /// Hands its events to `take`, and shows the notice. False once it has been closed.
  [[nodiscard]] bool serve(std::string_view notice,
                           const std::function<void(const SDL_Event&)>& take = {}) const;

 private:
  SDL_Window* window_ = nullptr;
};

}  // namespace kohaku::desktop
