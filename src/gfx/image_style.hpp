#pragma once

#include <kohaku/gfx/canvas.hpp>

namespace kohaku::detail {

/// Its source is empty if there is nothing to draw.
inline Texture texture_of(const Image& image, const ImageStyle& style) {
  const Rect source =
      style.source.empty() ? image.bounds() : style.source.intersection(image.bounds());
  return {image, source.empty() || style.tint.a == 0 ? Rect() : source, style.tint, style.smooth};
}

/// The texels across and down, once the diagonal flip is done.
inline Size texels_of(const Texture& texture, bool diagonal) {
  const Size size = texture.source.size();
  return diagonal ? Size{size.height, size.width} : size;
}

}  // namespace kohaku::detail
