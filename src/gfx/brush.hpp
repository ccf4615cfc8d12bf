// Paints parts of one image onto RGB565, at their own size and in their own colours: what most
// pixels are. All that depends on the image's form is chosen once, so a part costs one call.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <kohaku/gfx/surface.hpp>

#include "painters.hpp"
#include "pixel.hpp"

namespace kohaku::detail {

struct Brush {
  /// Paints `width` by `height` pixels of the image, from (x, y) on. It reads them forwards, so the
  /// first goes to `to`, and the first of the next row `down` further.
  using Stroke = void(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
                      int height);

  // NOLINTNEXTLINE(*-member-init,modernize-use-equals-default): `load` sets what is used
  Brush() {}

  /// For a surface of that format, of which about `pixels` will be painted. The image must outlive
  /// the brush's use. False if its painters are not linked.
  [[nodiscard, gnu::always_inline]] bool load(const Image& loaded, PixelFormat format, int pixels) {
    const Painters* painters = painters_for(loaded.format);
    if (painters == nullptr) return false;
    image = &loaded;
    painters->load_brush(*this, format, pixels);
    return true;
  }

  /// `to` is the top left pixel of the part, and `from` the image's top left one among those that
  /// show. There is no diagonal flip.
  [[gnu::always_inline]] void paint(Pixel16* to, std::ptrdiff_t stride, Size size, Point from,
                                    Flips flips, bool is_opaque) const {
    if (flips.y) {
      to += (size.height - 1) * stride;
      stride = -stride;
    }
    if (flips.x) to += size.width - 1;
    Stroke* const rightwards = is_opaque ? opaque : any;
    (flips.x ? leftwards : rightwards)(*this, to, stride, from.x, from.y, size.width, size.height);
  }

  /// Set before `load` if parts of an image that is not opaque may be, as its tiles.
  bool has_opaque_parts = false;

  const Image* image;
  Stroke* opaque;  ///< For a part with no clear or translucent pixel.
  Stroke* any;
  Stroke* leftwards;

  // For some strokes: the palette as the surface's own pixels, and the one index that is clear.
  unsigned clear_index;
  std::array<Pixel16, 256> colors;
};

/// The `from` for painting `part` of a source that is laid over `target`.
[[nodiscard, gnu::always_inline]] inline Point first_texel(Point source, const Rect& target,
                                                           const Rect& part, Flips flips) {
  return {source.x + (flips.x ? target.right() - part.right() : part.x - target.x),
          source.y + (flips.y ? target.bottom() - part.bottom() : part.y - target.y)};
}

void load_rgb565(Brush& brush, PixelFormat format, int pixels);
void load_masked_rgb565(Brush& brush, PixelFormat format, int pixels);
void load_argb8888(Brush& brush, PixelFormat format, int pixels);
void load_runs_argb8888(Brush& brush, PixelFormat format, int pixels);
void load_indexed8(Brush& brush, PixelFormat format, int pixels);
void load_indexed4(Brush& brush, PixelFormat format, int pixels);
void load_runs_indexed8(Brush& brush, PixelFormat format, int pixels);

}  // namespace kohaku::detail
