#pragma once

#include <kohaku/display/panel.hpp>
#include <span>

struct SDL_Surface;

namespace kohaku::desktop {

/// Outlines the windows that a frame sent, and writes what they cost on the panel's bus.
void draw_damage(SDL_Surface& target, std::span<const Rect> windows, const PanelProfile& panel);

}  // namespace kohaku::desktop
