#pragma once

#include <cstdint>
#include <kohaku/input/key.hpp>

struct SDL_Keysym;

namespace kohaku::desktop {

/// By the letter on the key, or by its place where the layout's letter is not a Latin one.
[[nodiscard]] Key key_of(const SDL_Keysym& key);

/// The key's place in PC scan code set 1, as winit reports it on Linux and Windows; 0 if it has
/// none.
[[nodiscard]] std::uint16_t scan_code_of(const SDL_Keysym& key);

}  // namespace kohaku::desktop
