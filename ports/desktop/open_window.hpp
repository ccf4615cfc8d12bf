#pragma once

#include <kohaku/display/display.hpp>
#include <kohaku/pack/pack.hpp>
#include <string>

struct SDL_Window;

namespace kohaku::desktop {

/// Starts SDL's video and opens a window in the display's style. With `dense`, it has all the
/// pixels of a high-density screen.
[[nodiscard]] SDL_Window* open_window(const Display& display, Size size, bool dense,
                                      const Pack& pack);

[[noreturn]] void fail_with_sdl_error(const std::string& what);

}  // namespace kohaku::desktop
