#include <cstddef>
#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/scene/sprite.hpp>

#include "../gfx/plain_image.hpp"
#include "sprite_look.hpp"

namespace kohaku {
namespace {

using detail::Far;

/// Takes one coordinate of a position to the pixel at which a sprite of its own size starts. It
/// rounds as the canvas does, in 32 bits.
class PixelRuler {
 public:
  PixelRuler() = default;
  /// The sprite starts at `start` plus the position, or less it if that runs the other way.
  PixelRuler(Far start, bool reversed) : inverter_(reversed ? -1 : 0) {
    const Far rounding = start + detail::pixel_rounding + (reversed ? 1 : 0);
    whole_ = static_cast<std::int32_t>(rounding >> 16);
    fraction_ = static_cast<std::int32_t>(rounding & 0xFFFF);
  }

  [[nodiscard, gnu::always_inline]] int operator()(Fixed position) const {
    const std::int32_t raw = position.raw() ^ inverter_;
    return static_cast<int>(whole_ + (raw >> 16) + (((raw & 0xFFFF) + fraction_) >> 16));
  }

 private:
  std::int32_t inverter_ = 0;
  std::int32_t whole_ = 0;
  std::int32_t fraction_ = 0;
};

class SpritePainter {
 public:
  SpritePainter(const Lens& lens, Canvas& canvas)
      : viewpoint_(detail::viewpoint_through(lens)), canvas_(canvas) {}

  [[gnu::noinline]] void draw(Entity entity, const Transform& at, const Sprite& sprite) {
    if (!is_like_last(sprite)) return look_up_and_draw(entity, at, sprite);
    canvas_.key(entity);
    canvas_.layer(sprite.layer);
    if (!is_plain_ || at.rotation != Angle() || at.scale != Vec2{1, 1}) return draw_any(at, sprite);
    const Point corner{to_column_(at.position.x), to_row_(at.position.y)};
    if (!detail::Edges::suit(corner)) return draw_any(at, sprite);
    detail::add_plain_image(
        canvas_, detail::PackedImage{look_.image.palette}, look_.image.opaque, edges_,
        {corner.x, corner.y, look_.frame.source.width, look_.frame.source.height});
  }

 private:
  /// Neighbours in the world's order mostly share a sheet, and often a frame.
  [[nodiscard, gnu::always_inline]] bool is_like_last(const Sprite& sprite) const {
    static_assert(offsetof(Sprite, tint) % sizeof(detail::AnyWord) == 0);
    return sprite.sheet == last_.sheet && sprite.image == last_.image &&
           sprite.frame == last_.frame && sprite.flip_x == last_.flip_x &&
           sprite.flip_y == last_.flip_y && detail::same_words(&sprite.tint, &last_.tint, 1);
  }

  [[gnu::noinline]] void look_up_and_draw(Entity entity, const Transform& at,
                                          const Sprite& sprite) {
    if ((!sprite.sheet && !sprite.image) || sprite.tint.a == 0) return;
    const bool same_asset = sprite.sheet == last_.sheet && sprite.image == last_.image;
    if (sprite.sheet) {
      if (!same_asset) sheet_ = canvas_.pack().get(sprite.sheet);
      if (!same_asset) look_.image = sheet_.image();
      if (!same_asset || sprite.frame != last_.frame) look_.frame = sheet_.frame(sprite.frame);
    } else if (!same_asset) {
      look_ = detail::SpriteLook::of(canvas_.pack().get(sprite.image));
    }
    last_ = sprite;
    is_plain_ = viewpoint_.zoom == 1 && canvas_.projection().scale == 1 &&
                sprite.tint == Color::white() && !look_.frame.source.empty() &&
                look_.image.bounds().contains(look_.frame.source) &&
                detail::Edges::suit(look_.image);
    if (is_plain_) prepare_plain();
    draw(entity, at, sprite);
  }

  /// A plain sprite gets the pixels that `draw_any` would, with no product.
  void prepare_plain() {
    edges_ = detail::Edges::of(look_.frame.source, {look_.frame.flip_x != last_.flip_x,
                                                    look_.frame.flip_y != last_.flip_y});
    const auto ruler = [&](Fixed Vec2::* axis, int texels, bool flipped, int origin,
                           bool reversed) {
      const Far pivot = (look_.frame.pivot.*axis).raw();
      const Far center = (viewpoint_.center.*axis).raw();
      return PixelRuler(Far{origin} * Fixed::raw_one + (viewpoint_.middle.*axis).raw() +
                            (reversed ? center : -center) -
                            (flipped ? Far{texels} * Fixed::raw_one - pivot : pivot),
                        reversed);
    };
    const Point origin = canvas_.projection().origin;
    to_column_ = ruler(&Vec2::x, look_.frame.source.width, last_.flip_x, origin.x, false);
    to_row_ = ruler(&Vec2::y, look_.frame.source.height, last_.flip_y, origin.y, viewpoint_.y_up);
  }

  [[gnu::noinline]] void draw_any(const Transform& at, const Sprite& sprite) {
    look_.draw(canvas_, at, sprite, viewpoint_);
  }

  detail::Viewpoint viewpoint_;
  Canvas& canvas_;
  // Of the last sprite that showed anything.
  Sprite last_;
  Sheet sheet_;
  detail::SpriteLook look_;
  bool is_plain_ = false;
  detail::Edges edges_{};
  PixelRuler to_column_;
  PixelRuler to_row_;
};

[[gnu::noinline]] void draw_steadied(SpritePainter& painter, const detail::Ground& ground,
                                     Vec2 rounding, Entity entity, const Transform& at,
                                     const Sprite& sprite) {
  Transform steady = at;
  steady.position = ground.steadied(*ground.world, entity, at.position, rounding);
  painter.draw(entity, steady, sprite);
}

void draw_sprites(View<Transform, Sprite> all, Blended<Lens> lens, const detail::LensSource& source,
                  Canvas& canvas) {
  SpritePainter painter(lens, canvas);
  const detail::Ground& ground = source.ground;
  const Vec2 rounding =
      ground.rounding != nullptr ? ground.rounding(lens, canvas.projection()) : Vec2();
  const bool is_exact = rounding == Vec2();
  all.each([&](Entity entity, const Transform& at, const Sprite& sprite) {
    if (is_exact) return painter.draw(entity, at, sprite);
    draw_steadied(painter, ground, rounding, entity, at, sprite);
  });
}

}  // namespace

void sprites(App& app) {
  app.add(camera_lens);
  app.on_frame("draw_sprites", draw_sprites);
}

}  // namespace kohaku
