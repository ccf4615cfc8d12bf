#include "caption.hpp"

#include <SDL.h>

#include <algorithm>
#include <kohaku/text/draw_text.hpp>
#include <vector>

namespace kohaku::desktop {

void write_caption(SDL_Surface& target, std::string_view text, Edge edge) {
  constexpr int narrowest_for_large_text = 400;
  constexpr int margins = 3;
  const int scale = target.w < narrowest_for_large_text ? 1 : 2;
  const int wrap = std::max(target.w / scale - margins, 1);
  const Size measured = Font::built_in().measure(text, wrap);
  const Size size{(measured.width + margins) * scale, (measured.height + 1) * scale};

  std::vector<std::byte> memory(512 + 64 * text.size());
  DrawList list(memory);
  const Pack no_assets;
  Canvas canvas(no_assets);
  canvas.begin(list, {size, scale});
  draw_text(canvas, text, {2, 0}, {.wrap = wrap});
  if (!list.finish()) return;

  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(Rect::of(size).area()));
  list.paint({pixels.data(), size.width, Rect::of(size)}, Color::black());
  SDL_Surface* caption = SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_XRGB8888);
  SDL_Rect corner{0, edge == Edge::top ? 0 : target.h - size.height, size.width, size.height};
  SDL_BlitSurface(caption, nullptr, &target, &corner);
  SDL_FreeSurface(caption);
}

}  // namespace kohaku::desktop
