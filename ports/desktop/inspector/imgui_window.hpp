// A window of its own with Dear ImGui in it. It is drawn in software, so it needs no GPU.
#pragma once

#include <SDL.h>

#include <deque>
#include <kohaku/base/function_ref.hpp>
#include <memory>
#include <string>

namespace kohaku::desktop {

/// There can be one at a time.
class ImGuiWindow {
 public:
  /// It opens beside `neighbour` if the screen has room.
  ImGuiWindow(const std::string& title, SDL_Window* neighbour);
  ~ImGuiWindow();
  ImGuiWindow(const ImGuiWindow&) = delete;
  ImGuiWindow& operator=(const ImGuiWindow&) = delete;

  /// Whether the event is for this window, which then keeps it.
  bool take(const SDL_Event& event);
  /// Call it each frame. Without input, `contents` runs only a few times a second.
  void update(FunctionRef<void()> contents);

 private:
  void feed_events();
  void paint();

  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  SDL_Texture* font_ = nullptr;  ///< The renderer owns it.
  std::deque<SDL_Event> events_;
  Uint64 painted_at_ = 0;
};

}  // namespace kohaku::desktop
