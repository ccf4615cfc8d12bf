#include "waiting_window.hpp"

#include <SDL.h>

#include "caption.hpp"
#include "open_window.hpp"

namespace kohaku::desktop {

void keep_display() {
  // SDL counts the users of its video, and this one never leaves.
  [[maybe_unused]] static const int result = SDL_InitSubSystem(SDL_INIT_VIDEO);
}

WaitingWindow::WaitingWindow(const Game& game) {
  const std::string title = "Waiting: " + std::string(game.name);
  window_ = open_window({.title = title}, {640, 200}, false, Pack());
  keep_display();
}

WaitingWindow::~WaitingWindow() {
  SDL_DestroyWindow(window_);
  // The game would take this window's loss of the focus for its own, and pause.
  SDL_FlushEvent(SDL_WINDOWEVENT);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool WaitingWindow::serve(std::string_view notice,
                          const std::function<void(const SDL_Event&)>& take) const {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (take) take(event);
  }
  if (SDL_Surface* surface = SDL_GetWindowSurface(window_)) {
    SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 0));
    write_caption(*surface, notice, Edge::top);
    SDL_UpdateWindowSurface(window_);
  }
  return true;
}

}  // namespace kohaku::desktop
