#include "damage_overlay.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <kohaku/text/draw_text.hpp>
#include <vector>

namespace kohaku::desktop {
namespace {

constexpr Color outline_color = Color::hex(0xFF30C0);
constexpr int narrowest_for_large_text = 400;

void outline(SDL_Surface& target, const Rect& window) {
  const std::array<SDL_Rect, 4> sides{{{window.x, window.y, window.width, 1},
                                       {window.x, window.bottom() - 1, window.width, 1},
                                       {window.x, window.y, 1, window.height},
                                       {window.right() - 1, window.y, 1, window.height}}};
  SDL_FillRects(&target, sides.data(), sides.size(),
                SDL_MapRGB(target.format, outline_color.r, outline_color.g, outline_color.b));
}

/// In the bottom left corner.
void write_caption(SDL_Surface& target, std::string_view text) {
  const int scale = target.w < narrowest_for_large_text ? 1 : 2;
  const Size measured = Font::built_in().measure(text);
  const Size size{(measured.width + 3) * scale, (measured.height + 1) * scale};

  alignas(8) std::array<std::byte, 512> memory{};
  DrawList list(memory);
  const Pack no_assets;
  Canvas canvas(no_assets);
  canvas.begin(list, {size, scale});
  draw_text(canvas, text, {2, 0});
  if (!list.finish()) return;

  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(Rect::of(size).area()));
  list.paint({pixels.data(), size.width, Rect::of(size)}, Color::black());
  SDL_Surface* caption = SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_XRGB8888);
  SDL_Rect corner{0, target.h - size.height, size.width, size.height};
  SDL_BlitSurface(caption, nullptr, &target, &corner);
  SDL_FreeSurface(caption);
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
  write_caption(target, text.data());
}

}  // namespace kohaku::desktop
