// The SDL window: it keeps real time, gathers events, and shows what the panel received.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "feature.hpp"

struct SDL_Rect;

namespace kohaku::desktop {

class Window {
 public:
  explicit Window(Run& run);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Sleeps until the next frame is due, hands on the events, and gives the game's time. Nothing
  /// once the window has been closed.
  [[nodiscard]] std::optional<Duration> wait_for_frame();
  /// Uploads the damage of the last frame.
  void show();

 private:
  using Clock = std::chrono::steady_clock;

  void follow_size();
  void handle(const SDL_Event& event, Duration time);

  Run& run_;
  Clock::duration frame_length_{};
  std::optional<Clock::time_point> last_frame_;
  Clock::time_point next_frame_;
  Duration now_;
  std::int64_t shown_frames_ = 0;
  bool closed_ = false;
  bool needs_all_ = true;
  bool had_overlay_ = false;
  std::vector<SDL_Rect> changed_;
};

}  // namespace kohaku::desktop
