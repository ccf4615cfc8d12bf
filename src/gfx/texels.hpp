// Reads the pixels of each image format.
#pragma once

#include <kohaku/gfx/surface.hpp>

#include "../pack/image_coding.hpp"
#include "pixel.hpp"

namespace kohaku::detail {

inline int corner_index(const Texture& texture) {
  return texture.source.y * texture.image.width + texture.source.x;
}

template <class Stored>
const Stored* source_corner(const Texture& texture) {
  return static_cast<const Stored*>(texture.image.pixels) + corner_index(texture);
}

inline Pixel16 opaque_rgb565(const PaletteEntry& entry) {
  return static_cast<Pixel16>(entry.packed());
}

/// Hides a constant's value, or GCC would build it anew for each pixel.
[[gnu::always_inline]] inline std::uint32_t kept_in_register(std::uint32_t value) {
#if defined(__riscv)
  __asm__("" : "+r"(value));
#endif
  return value;
}

/// Blends palette entries into RGB565 pixels.
class EntryBlender {
 public:
  [[gnu::always_inline]] void operator()(Pixel16& pixel, const PaletteEntry& entry) const {
    const std::uint32_t packed = entry.packed();
    if (packed <= last_opaque_) [[likely]] {
      pixel = static_cast<Pixel16>(packed);
    } else if (packed != too_faint_) {
      pixel = mix_spread(packed & channels_, spread(pixel, channels_), packed >> 27U, channels_,
                         halves_);
    }
  }

 private:
  std::uint32_t last_opaque_ = kept_in_register((1U << 27U) - 1);
  std::uint32_t too_faint_ = kept_in_register(UINT32_MAX);
  std::uint32_t channels_ = kept_in_register(spread_channels);
  std::uint32_t halves_ = kept_in_register(spread_halves);
};

// An index counts from the source's corner, and a row is `stride` further on. The forms that hold
// RGB565 colours also have `paint`, which leaves what `blend(pixel, argb(index))` would.

struct Rgb565Texels {
  explicit Rgb565Texels(const Texture& texture)
      : pixels(source_corner<Pixel16>(texture)), stride(texture.image.width) {}
  [[nodiscard]] Pixel32 argb(int index) const { return Color::from_rgb565(pixels[index]).argb(); }
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const { pixel = pixels[index]; }

  const Pixel16* pixels;
  int stride;
};

struct MaskedRgb565Texels : Rgb565Texels {
  using Rgb565Texels::Rgb565Texels;
  [[nodiscard]] Pixel32 argb(int index) const {
    return pixels[index] == Image::clear_rgb565 ? 0 : Rgb565Texels::argb(index);
  }
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const {
    if (pixels[index] != Image::clear_rgb565) pixel = pixels[index];
  }
};

struct ArgbTexels {
  explicit ArgbTexels(const Texture& texture)
      : pixels(source_corner<Pixel32>(texture)), stride(texture.image.width) {}
  [[nodiscard, gnu::always_inline]] Pixel32 argb(int index) const { return pixels[index]; }

  const Pixel32* pixels;
  int stride;
};

struct Indexed8Texels {
  explicit Indexed8Texels(const Texture& texture)
      : pixels(source_corner<std::uint8_t>(texture)),
        palette(texture.image.palette),
        stride(texture.image.width) {}
  [[nodiscard, gnu::always_inline]] Pixel32 argb(int index) const {
    return palette[pixels[index]].argb();
  }
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const {
    blend(pixel, palette[pixels[index]]);
  }

  const std::uint8_t* pixels;
  const PaletteEntry* palette;
  int stride;
  EntryBlender blend;
};

/// Backgrounds are most of what a board paints, so they skip the test of each pixel's alpha.
struct OpaqueIndexed8Texels : Indexed8Texels {
  using Indexed8Texels::Indexed8Texels;
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const {
    pixel = opaque_rgb565(palette[pixels[index]]);
  }
};

struct Indexed4Texels {
  explicit Indexed4Texels(const Texture& texture)
      : pixels(static_cast<const std::uint8_t*>(texture.image.pixels) +
               (corner_index(texture) >> 1)),
        palette(texture.image.palette),
        corner(corner_index(texture) & 1),
        stride(texture.image.width) {}
  [[nodiscard]] Pixel32 argb(int index) const {
    return palette[nibble_at(pixels, corner + index)].argb();
  }
  [[gnu::always_inline]] void paint(Pixel16& pixel, int index) const {
    blend(pixel, palette[nibble_at(pixels, corner + index)]);
  }

  const std::uint8_t* pixels;
  const PaletteEntry* palette;
  int corner;  ///< 1 if the source starts in the middle of a byte.
  int stride;
  EntryBlender blend;
};

/// `paint`, for an index in 16.16.
template <class Texels>
[[gnu::always_inline]] inline void paint_place(const Texels& texels, Pixel16& pixel,
                                               std::uint32_t place) {
  texels.paint(pixel, static_cast<int>(place >> 16U));
}

/// Here the place counts from the start of the corner's byte.
[[gnu::always_inline]] inline void paint_place(const Indexed4Texels& texels, Pixel16& pixel,
                                               std::uint32_t place) {
  texels.blend(pixel, texels.palette[texels.pixels[place >> 17U] >> (place >> 14U & 4U) & 15U]);
}

/// For a form whose own painters are not linked.
struct AnyTexels {
  static constexpr int stride = Image::largest_side;

  explicit AnyTexels(const Texture& shown) : texture(shown) {}
  [[nodiscard, gnu::noinline]] Pixel32 argb(int index) const {
    return texture.image.at({texture.source.x + index % stride, texture.source.y + index / stride})
        .argb();
  }

  const Texture& texture;
};

/// Quick along a row, and slow across rows.
class RunTexels {
 public:
  static constexpr int stride = Image::largest_side;

  explicit RunTexels(const Texture& texture)
      : coding_(texture.image),
        palette_(texture.image.format == ImageFormat::runs_indexed8 ? texture.image.palette
                                                                    : nullptr),
        corner_(texture.source.y * stride + texture.source.x),
        cursor_(coding_, 0) {}

  [[nodiscard, gnu::noinline]] Pixel32 argb(int index) const {
    const int x = (corner_ + index) % stride;
    const int y = (corner_ + index) / stride;
    if (y != row_) cursor_ = RunCursor(coding_, y);
    row_ = y;
    cursor_.seek(x);
    if (cursor_.kind() == RunKind::clear) return 0;
    const int stored = cursor_.index_of(x);
    if (palette_ == nullptr) return static_cast<const Pixel32*>(coding_.stored)[stored];
    return palette_[static_cast<const std::uint8_t*>(coding_.stored)[stored]].argb();
  }

 private:
  RunCoding coding_;
  const PaletteEntry* palette_;
  int corner_;
  mutable RunCursor cursor_;
  mutable int row_ = 0;
};

}  // namespace kohaku::detail
