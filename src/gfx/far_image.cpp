#include "far_image.hpp"

#include "far_sampler.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

// NOLINTNEXTLINE(*-member-init): the loop sets both distances
FarImage::FarImage(const Texture& texture, const Frame& frame, Vec2 across) : texture_(texture) {
  bool is_row = frame.diagonal;
  for (const Side& side : frame.sides) {
    const Vec2 way = side.flipped ? -across : across;
    const Far start = side.flipped ? -side.high : side.low;
    distances_[is_row ? 1 : 0] = {(way.x + way.y).raw() / 2 - start, side.high - side.low,
                                  way.x.raw(), way.y.raw()};
    across = perpendicular(across);
    is_row = !is_row;
  }
}

int FarImage::Distance::texel_at(int x, int y, int texels) const {
  Far part = origin + Far{per_x} * x + Far{per_y} * y;
  Far whole = length;
  if (part < 0) return before_texture;
  if (part >= whole) return after_texture;
  // The texel and then the fraction, each in as many bits as let its product fit.
  for (; whole >> 47 != 0; whole >>= 1) part >>= 1;
  part *= texels;
  return static_cast<int>(part / whole * Fixed::raw_one + part % whole * Fixed::raw_one / whole);
}

void FarImage::paint(const Surface& surface) const {
  for (int y = surface.area.y; y < surface.area.bottom(); ++y) {
    paint_far_row(surface, texture_, y, {0, INT16_MAX}, [&](int x) {
      return Point{distances_[0].texel_at(x, y, texture_.source.width),
                   distances_[1].texel_at(x, y, texture_.source.height)};
    });
  }
}

}  // namespace kohaku::detail
