// SDL's and pixman's sides of the draw/ cases. Each gets the sprite in the form that suits it.
#include <pixman.h>

#include <cmath>
#include <numbers>

#include "sdl.hpp"

namespace kohaku::bench {
namespace {

class SdlBlits final : public DrawSide {
 public:
  SdlBlits(DrawWork work, bool run_coded) : DrawSide(work) {
    if (work.drawing <= Drawing::masked) {
      constexpr std::uint32_t key = 0xFF00FF00;
      for (std::uint32_t& argb : argb_) argb = argb >> 24U == 0 ? key : argb;
      sprite_ = owned(SDL_ConvertSurface(sprite_.get(), surface_->format, 0));
      SDL_SetSurfaceBlendMode(sprite_.get(), SDL_BLENDMODE_NONE);
      SDL_SetColorKey(sprite_.get(), work.drawing == Drawing::masked,
                      mapped(Color::from_argb(key)));
    }
    SDL_SetSurfaceRLE(sprite_.get(), run_coded);
  }

  void work() override {
    const std::uint32_t color = mapped(paint);
    for (const Rect& place : places_) {
      SDL_Rect to{place.x, place.y, place.width, place.height};
      if (work_.drawing == Drawing::fill) {
        SDL_FillRect(surface_.get(), &to, color);
      } else if (work_.drawing == Drawing::scale) {
        SDL_BlitScaled(sprite_.get(), nullptr, surface_.get(), &to);
      } else {
        SDL_BlitSurface(sprite_.get(), nullptr, surface_.get(), &to);
      }
    }
  }

 private:
  [[nodiscard]] std::uint32_t mapped(Color color) const {
    return SDL_MapRGB(surface_->format, color.r, color.g, color.b);
  }

  SdlSurface surface_ = sdl_surface(target_);
  SdlSurface sprite_ = sdl_sprite(argb_);
};

class SdlTurns final : public DrawSide {
 public:
  using DrawSide::DrawSide;
  void work() override {
    for (const Rect& place : places_) {
      const SDL_Rect to{place.x, place.y, place.width, place.height};
      SDL_RenderCopyEx(sdl_.renderer.get(), sdl_.texture, nullptr, &to, turn_degrees, nullptr,
                       SDL_FLIP_NONE);
    }
    SDL_RenderFlush(sdl_.renderer.get());
  }

 private:
  SdlRenderer sdl_{target_, argb_};
};

class Pixman final : public DrawSide {
 public:
  /// With `direct`, through the calls that skip its images and operators.
  Pixman(DrawWork work, bool direct) : DrawSide(work), direct_(direct) {
    const auto format = work.format == PixelFormat::rgb565 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8;
    surface_.reset(pixman_image_create_bits(format, target_size.width, target_size.height, bits(),
                                            target_.pitch()));
    for (std::uint32_t& argb : argb_) {
      const Color color = Color::from_argb(argb);
      argb = (color * Color{color.a, color.a, color.a}).argb();
    }
    sprite_.reset(pixman_image_create_bits(PIXMAN_a8r8g8b8, sprite_side, sprite_side, argb_.data(),
                                           sprite_side * 4));
    if (work.drawing == Drawing::copy) {
      Owned converted(pixman_image_create_bits(format, sprite_side, sprite_side, nullptr, 0));
      pixman_image_composite32(PIXMAN_OP_SRC, sprite_.get(), nullptr, converted.get(), 0, 0, 0, 0,
                               0, 0, sprite_side, sprite_side);
      sprite_ = std::move(converted);
    }
    if (work.side() != sprite_side) transform(work.drawing == Drawing::rotate ? turn_degrees : 0);
  }

  void work() override {
    const int depth = 8 * bytes_per_pixel(work_.format);
    const std::uint32_t color = depth == 16 ? paint.rgb565() : paint.argb();
    const pixman_op_t operation = work_.drawing == Drawing::copy ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
    const int side = work_.side() + 2 * margin_;
    for (const Rect& place : places_) {
      if (work_.drawing == Drawing::fill) {
        pixman_fill(bits(), target_.pitch() / 4, depth, place.x, place.y, side, side, color);
      } else if (direct_) {
        pixman_blt(pixman_image_get_data(sprite_.get()), bits(), sprite_side * depth / 32,
                   target_.pitch() / 4, depth, depth, 0, 0, place.x, place.y, side, side);
      } else {
        pixman_image_composite32(operation, sprite_.get(), nullptr, surface_.get(), 0, 0, 0, 0,
                                 place.x - margin_, place.y - margin_, side, side);
      }
    }
  }

 private:
  struct Release {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
  };
  using Owned = std::unique_ptr<pixman_image_t, Release>;

  [[nodiscard]] std::uint32_t* bits() const {
    return static_cast<std::uint32_t*>(target_.surface().pixels);
  }

  /// From the box around the turned sprite back to its own pixels.
  void transform(int degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    const double half = work_.side() / 2.0;
    margin_ = static_cast<int>(std::ceil(half * (std::cos(angle) + std::sin(angle)) - half));
    const double along = std::cos(angle) * sprite_side / work_.side();
    const double across = std::sin(angle) * sprite_side / work_.side();
    const double from = half + margin_;
    const double to = sprite_side / 2.0;
    const pixman_f_transform exact{{{along, across, to - (along + across) * from},
                                    {-across, along, to - (along - across) * from},
                                    {0, 0, 1}}};
    pixman_transform_t fixed{};
    pixman_transform_from_pixman_f_transform(&fixed, &exact);
    pixman_image_set_transform(sprite_.get(), &fixed);
    pixman_image_set_filter(sprite_.get(), PIXMAN_FILTER_NEAREST, nullptr, 0);
  }

  bool direct_;
  int margin_ = 0;
  Owned surface_;
  Owned sprite_;
};

const Listed listed([] {
  for (const DrawWork work : all_draw_work()) {
    add_side<Pixman>(work.name(), "pixman", work, false);
    if (work.drawing == Drawing::copy) add_side<Pixman>(work.name(), "pixman.blt", work, true);
    if (work.drawing == Drawing::rotate) {
      add_side<SdlTurns>(work.name(), "sdl", work);
    } else {
      add_side<SdlBlits>(work.name(), "sdl", work, false);
      add_side<SdlBlits>(work.name(), "sdl.rle", work, true);
    }
  }
});

}  // namespace
}  // namespace kohaku::bench
