// Reads the pixels of each image format, by their index from the source's corner.
#pragma once

#include <kohaku/gfx/surface.hpp>

#include "pixel.hpp"

namespace kohaku::detail {

template <class Stored>
const Stored* source_corner(const Texture& texture) {
  return static_cast<const Stored*>(texture.image.pixels) +
         (std::ptrdiff_t{texture.source.y} * texture.image.width + texture.source.x);
}

// `paint` must leave what `blend(pixel, argb(index))` would.

struct Rgb565Texels {
  explicit Rgb565Texels(const Texture& texture) : pixels(source_corner<Pixel16>(texture)) {}
  [[nodiscard]] Pixel32 argb(int index) const { return Color::from_rgb565(pixels[index]).argb(); }
  void paint(Pixel16& pixel, int index) const { pixel = pixels[index]; }

  const Pixel16* pixels;
};

struct ArgbTexels {
  explicit ArgbTexels(const Texture& texture) : pixels(source_corner<Pixel32>(texture)) {}
  [[nodiscard]] Pixel32 argb(int index) const { return pixels[index]; }
  void paint(Pixel16& pixel, int index) const { blend(pixel, pixels[index]); }

  const Pixel32* pixels;
};

struct IndexedTexels {
  explicit IndexedTexels(const Texture& texture)
      : pixels(source_corner<std::uint8_t>(texture)), palette(texture.image.palette) {}
  [[nodiscard]] Pixel32 argb(int index) const { return palette[pixels[index]].argb(); }
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const {
    const PaletteEntry& entry = palette[pixels[index]];
    if (entry.weight() == 32) {
      pixel = entry.rgb565();
    } else if (entry.weight() != 0) {
      pixel = mix16(pixel, entry.rgb565(), entry.weight());
    }
  }

  const std::uint8_t* pixels;
  const PaletteEntry* palette;
};

template <class Visit>
void with_texels(const Texture& texture, Visit visit) {
  switch (texture.image.format) {
    case ImageFormat::rgb565: return visit(Rgb565Texels(texture));
    case ImageFormat::argb8888: return visit(ArgbTexels(texture));
    case ImageFormat::indexed8: return visit(IndexedTexels(texture));
  }
}

}  // namespace kohaku::detail
