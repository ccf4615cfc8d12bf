#pragma once

#include <kohaku/gfx/detail/painters.hpp>
#include <kohaku/gfx/surface.hpp>

namespace kohaku::detail {

struct Brush;
struct FlatPlace;
struct Samplers;
struct Stroke;

/// All that is particular to one form of image.
struct Painters {
  void (*load_brush)(Brush& brush, PixelFormat format, int pixels);
  /// Null if the form is sampled on a surface of 32 bits.
  void (*blit_32)(const Surface& surface, const Image& image, Point from);
  const Samplers* samplers;
  /// For `paint_round`; may be null.
  void (*paint_strokes)(const Texture& texture, FlatPlace step, std::span<const Stroke> strokes);
};

extern const PainterTable all_painters;
/// Beside those of the pack; null if there are none.
extern const PainterTable* more_painters;

/// Null if they are not linked.
[[nodiscard]] inline const Painters* painters_for(ImageFormat format) {
  const auto form = static_cast<std::size_t>(format);
#ifdef KOHAKU_DETAIL_ALL_PAINTERS
  return all_painters[form];
#else
  const Painters* painters = painters_of_pack[form];
  return painters != nullptr || more_painters == nullptr ? painters : (*more_painters)[form];
#endif
}

}  // namespace kohaku::detail
