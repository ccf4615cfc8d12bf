#pragma once

#include <kohaku/input/event.hpp>
#include <optional>

union SDL_Event;
struct SDL_Window;

namespace kohaku::desktop {

/// For keys, the mouse, fingers and the loss of focus. `panel` is the size of what the window
/// shows.
[[nodiscard]] std::optional<InputEvent> input_from(const SDL_Event& event, SDL_Window* window,
                                                   Size panel);

}  // namespace kohaku::desktop
