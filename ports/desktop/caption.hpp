// Words from the engine to the user, painted over a window's picture.
#pragma once

#include <cstdint>
#include <string_view>

struct SDL_Surface;

namespace kohaku::desktop {

enum class Edge : std::uint8_t { top, bottom };

/// White on black, from the left. Long lines are wrapped.
void write_caption(SDL_Surface& target, std::string_view text, Edge edge);

}  // namespace kohaku::desktop
