#include "window.hpp"

#include <SDL.h>

#include <algorithm>
#include <thread>

#include "live_match.hpp"
#include "open_window.hpp"
#include "sdl_input.hpp"

namespace kohaku::desktop {
namespace {

/// Between two runs that share a window, which so keeps its place, its size and the focus.
SDL_Window* kept_window = nullptr;

int refresh_rate(SDL_Window* window) {
  SDL_DisplayMode mode{};
  const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0;
  return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

}  // namespace

Window::Window(Run& run) : run_(run) {
  Display display = run.engine.app().display();
  // A simulated panel is shown pixel for pixel.
  if (run.options.panel)
    display.window_style = {.icon = display.window_style.icon, .resizable = false};
  run.window = std::exchange(kept_window, nullptr);
  if (run.window == nullptr) {
    run.window =
        open_window(display, run.panel.profile().size, !run.options.panel, run.engine.app().pack());
  }
  frame_length_ = Clock::duration(std::chrono::seconds(1)) /
                  (run.options.fps != 0 ? run.options.fps : refresh_rate(run.window));
  changed_.reserve(4096);
}

Window::~Window() {
  if (run_.hands_over) {
    kept_window = std::exchange(run_.window, nullptr);
    return;
  }
  SDL_DestroyWindow(std::exchange(run_.window, nullptr));
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

std::optional<Duration> Window::wait_for_frame() {
  if (last_frame_) std::this_thread::sleep_until(next_frame_);
  const Clock::time_point woke = Clock::now();
  const auto passed =
      std::chrono::duration_cast<std::chrono::microseconds>(woke - last_frame_.value_or(woke));
  next_frame_ = std::max(next_frame_ + frame_length_, woke + frame_length_ / 2);
  last_frame_ = last_frame_.value_or(woke) + passed;
  const Duration before = now_;
  if (!run_.paused) {
    // Single steps put the engine ahead of the clock.
    now_ =
        std::max(now_, run_.engine.stepped_until()) + Duration::from_microseconds(passed.count());
  }

  SDL_PumpEvents();
  const Uint32 ticks = SDL_GetTicks();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const auto age =
        Duration::from_milliseconds(static_cast<std::int32_t>(ticks - event.common.timestamp));
    // A match has a clock of its own, which stands still while it waits for the others.
    handle(event, run_.match != nullptr ? run_.match->time : std::clamp(now_ - age, before, now_));
  }
  follow_size();
  return closed_ ? std::nullopt : std::optional(now_);
}

void Window::handle(const SDL_Event& event, Duration time) {
  for (const auto& feature : run_.features) {
    if (feature->handle(run_, event, time)) return;
  }
  const bool is_ours =
      event.type == SDL_WINDOWEVENT && event.window.windowID == SDL_GetWindowID(run_.window);
  if (event.type == SDL_QUIT || (is_ours && event.window.event == SDL_WINDOWEVENT_CLOSE))
    closed_ = true;
  if (is_ours) {
    needs_all_ = true;
    follow_size();  // So that a click just after a resize is mapped by the new size.
  }
  if (const auto input = input_from(event, run_.window, run_.panel.profile().size))
    run_.post(time, *input);
}

void Window::follow_size() {
  const SDL_Surface* surface = SDL_GetWindowSurface(run_.window);
  if (surface == nullptr) fail_with_sdl_error("cannot draw on the window");
  const Size size{std::clamp(surface->w, 1, 8192), std::clamp(surface->h, 1, 8192)};
  if (run_.options.panel || size == run_.panel.profile().size) return;
  run_.attach_panel(panels::window(size));
}

void Window::show() {
  SDL_Surface* target = SDL_GetWindowSurface(run_.window);
  if (target == nullptr) return;
  const Surface& picture = run_.panel.surface();
  const Rect whole = picture.area.intersection({0, 0, target->w, target->h});
  const Uint32 format =
      picture.format == PixelFormat::rgb565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_XRGB8888;

  changed_.clear();
  const auto upload = [&](const Rect& window) {
    const Surface part = picture.clipped(window.intersection(whole));
    const Rect& area = part.area;
    if (area.empty()) return;
    auto* to = static_cast<std::byte*>(target->pixels) + std::ptrdiff_t{area.y} * target->pitch +
               std::ptrdiff_t{area.x} * target->format->BytesPerPixel;
    SDL_ConvertPixels(area.width, area.height, format, part.pixels,
                      part.stride * bytes_per_pixel(part.format), target->format->format, to,
                      target->pitch);
    changed_.push_back({area.x, area.y, area.width, area.height});
  };
  const bool drew =
      std::exchange(shown_frames_, run_.engine.counts().frames) != run_.engine.counts().frames;
  // A scroll moves pixels that lie in no window.
  const bool scrolls = run_.panel.profile().scrolls != ScrollAxis::none;
  if (std::exchange(needs_all_, false) || had_overlay_ || (drew && scrolls)) {
    upload(whole);
  } else if (drew) {
    std::ranges::for_each(run_.panel.windows(), upload);
  }

  had_overlay_ = false;
  for (const auto& feature : run_.features) had_overlay_ = feature->overlay(run_) || had_overlay_;
  // A failed update is a window that has just changed its size, and the next frame mends it.
  if (had_overlay_) {
    SDL_UpdateWindowSurface(run_.window);
  } else if (!changed_.empty()) {
    needs_all_ = SDL_UpdateWindowSurfaceRects(run_.window, changed_.data(),
                                              static_cast<int>(changed_.size())) != 0;
  }
}

}  // namespace kohaku::desktop
