#include "damage_overlay.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "../caption.hpp"

namespace kohaku::desktop {
namespace {

constexpr Color outline_color = Color::hex(0xFF30C0);

void outline(SDL_Surface& target, const Rect& window) {
  const std::array<SDL_Rect, 4> sides{{{window.x, window.y, window.width, 1},
                                       {window.x, window.bottom() - 1, window.width, 1},
                                       {window.x, window.y, 1, window.height},
                                       {window.right() - 1, window.y, 1, window.height}}};
  SDL_FillRects(&target, sides.data(), sides.size(),
                SDL_MapRGB(target.format, outline_color.r, outline_color.g, outline_color.b));
}

}  // namespace

void draw_damage(SDL_Surface& target, std::span<const Rect> windows, const PanelProfile& panel) {
  std::int64_t pixels = 0;
  for (const Rect& window : windows) {
    outline(target, window);
    pixels += window.area();
  }
  const Duration bus = panel.bus_time(static_cast<std::int64_t>(windows.size()), pixels);
  std::array<char, 64> text{};
  static_cast<void>(
      std::snprintf(text.data(), text.size(), "bus %.2f ms, %.1f%% in %zu windows",
                    static_cast<double>(bus.ticks()) / Duration::ticks_per_millisecond,
                    100.0 * static_cast<double>(pixels) / std::max(Rect::of(panel.size).area(), 1),
                    windows.size()));
  write_caption(target, text.data(), Edge::bottom);
}

}  // namespace kohaku::desktop
