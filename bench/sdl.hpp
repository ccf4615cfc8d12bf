// SDL's objects, over our own pixels.
#pragma once

#include <SDL.h>

#include <kohaku/host/failure.hpp>

#include "draw_work.hpp"

namespace kohaku::bench {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

template <class Object>
Object* made_by_sdl(Object* object) {
  if (object == nullptr) throw host::Failure(std::string("SDL failed: ") + SDL_GetError());
  return object;
}

inline SdlSurface owned(SDL_Surface* surface) { return {made_by_sdl(surface), SDL_FreeSurface}; }

inline SdlSurface sdl_surface(const Target& target) {
  const Surface& ours = target.surface();
  return owned(SDL_CreateRGBSurfaceWithFormatFrom(
      ours.pixels, ours.area.width, ours.area.height, 0, target.pitch(),
      ours.format == PixelFormat::rgb565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_XRGB8888));
}

inline SdlSurface sdl_sprite(std::vector<std::uint32_t>& argb) {
  return owned(SDL_CreateRGBSurfaceWithFormatFrom(argb.data(), sprite_side, sprite_side, 0,
                                                  sprite_side * 4, SDL_PIXELFORMAT_ARGB8888));
}

/// SDL's software renderer, with the sprite as its one texture.
struct SdlRenderer {
  SdlRenderer(const Target& target, std::vector<std::uint32_t>& argb)
      : surface(sdl_surface(target)),
        renderer(made_by_sdl(SDL_CreateSoftwareRenderer(surface.get())), SDL_DestroyRenderer),
        texture(made_by_sdl(SDL_CreateTextureFromSurface(renderer.get(), sdl_sprite(argb).get()))) {
  }

  SdlSurface surface;
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer;
  SDL_Texture* texture;  ///< The renderer owns it.
};

}  // namespace kohaku::bench
