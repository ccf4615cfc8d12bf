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

#ifdef KOHAKU_DETAIL_ALL_PAINTERS
extern const PainterTable all_painters;
inline constexpr const PainterTable* linked_painters = &all_painters;
#else
extern const PainterTable* linked_painters;
#endif

/// Null if they are not linked.
[[nodiscard]] inline const Painters* painters_for(ImageFormat format) {
  return (*linked_painters)[static_cast<std::size_t>(format)];
}

}  // namespace kohaku::detail
