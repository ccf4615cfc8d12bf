#include "open_window.hpp"

#include <SDL.h>

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <vector>

namespace kohaku::desktop {
namespace {

constexpr int smallest_side = 16;

void start_video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    fail_with_sdl_error("cannot open a window (--headless needs none)");
  const std::string driver = SDL_GetCurrentVideoDriver();
  // SDL falls back on these by itself, and the game would then run unseen.
  if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
    throw host::Failure("cannot open a window: there is no display (--headless needs none)");
  }
  // X11 takes changed rectangles directly; through OpenGL every frame would be drawn whole.
  if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

Uint32 flags_of(const WindowStyle& style, bool dense) {
  Uint32 flags = 0;
  if (dense) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
  if (style.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  if (style.resizable) flags |= SDL_WINDOW_RESIZABLE;
  if (!style.decorated) flags |= SDL_WINDOW_BORDERLESS;
  if (style.maximized) flags |= SDL_WINDOW_MAXIMIZED;
  if (style.always_on_top) flags |= SDL_WINDOW_ALWAYS_ON_TOP;
  if (!style.visible) flags |= SDL_WINDOW_HIDDEN;
  return flags;
}

void set_icon(SDL_Window* window, const Image& icon) {
  std::vector<Uint32> pixels;
  for (int y = 0; y < icon.height; ++y) {
    for (int x = 0; x < icon.width; ++x) pixels.push_back(icon.at({x, y}).argb());
  }
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), icon.width, icon.height, 32, icon.width * 4, SDL_PIXELFORMAT_ARGB8888);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

}  // namespace

void fail_with_sdl_error(const std::string& what) {
  throw host::Failure(what + ": " + SDL_GetError());
}

SDL_Window* open_window(const Display& display, Size size, bool dense, const Pack& pack) {
  start_video();
  const WindowStyle& style = display.window_style;
  // It counts only where SDL shows the window through a GPU.
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, style.vsync ? "1" : "0");
  SDL_Window* window =
      SDL_CreateWindow(std::string(display.title).c_str(), SDL_WINDOWPOS_CENTERED,
                       SDL_WINDOWPOS_CENTERED, size.width, size.height, flags_of(style, dense));
  if (window == nullptr) fail_with_sdl_error("cannot open a window");
  SDL_SetWindowMinimumSize(window, std::max(style.smallest.width, smallest_side),
                           std::max(style.smallest.height, smallest_side));
  if (!style.largest.empty())
    SDL_SetWindowMaximumSize(window, style.largest.width, style.largest.height);
  if (const auto icon = pack.find(style.icon)) set_icon(window, *icon);
  return window;
}

}  // namespace kohaku::desktop
