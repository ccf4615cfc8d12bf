// The pixels that a `Sprite` shows, and the general way to draw them.
#pragma once

#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/scene/sprite.hpp>

namespace kohaku::detail {

inline Viewpoint viewpoint_through(const Lens& lens) {
  return {lens.center(), lens.to_view(lens.center()), lens.scale(), lens.y_up()};
}

struct SpriteLook {
  Image image;
  SheetFrame frame;

  /// A whole image is a frame with its pivot in the middle.
  [[nodiscard]] static SpriteLook of(const Image& whole) {
    SpriteLook look{whole, {}};
    look.frame.source = whole.bounds();
    look.frame.pivot = Vec2{whole.width, whole.height} / 2;
    return look;
  }
  /// For a sprite with a sheet or an image.
  [[nodiscard]] static SpriteLook of(const Pack& pack, const Sprite& sprite) {
    if (!sprite.sheet) return of(pack.get(sprite.image));
    const Sheet sheet = pack.get(sprite.sheet);
    return {sheet.image(), sheet.frame(sprite.frame)};
  }

  [[gnu::always_inline]] void draw(Canvas& canvas, const Transform& at, const Sprite& sprite,
                                   const Viewpoint& viewpoint) const {
    if (frame.source.empty()) return;
    const FarPoint scale = FarPoint::of(at.scale);
    const ImageStyle style{.source = frame.source,
                           .pivot = frame.pivot,
                           .rotation = viewpoint.y_up ? -at.rotation : at.rotation,
                           .flips = {frame.flip_x, frame.flip_y},
                           .tint = sprite.tint};
    draw_image(canvas, image, style, at.position,
               {sprite.flip_x ? -scale.x : scale.x, sprite.flip_y ? -scale.y : scale.y}, viewpoint);
  }
};

}  // namespace kohaku::detail
