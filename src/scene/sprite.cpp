#include <kohaku/gfx/detail/world_image.hpp>
#include <kohaku/scene/sprite.hpp>

namespace kohaku {
namespace {

class SpritePainter {
 public:
  SpritePainter(const Lens& lens, Canvas& canvas)
      : viewpoint_{lens.center(), lens.to_view(lens.center()), lens.scale(), lens.y_up()},
        canvas_(canvas) {}

  void draw(const Transform& at, const Sprite& sprite) {
    look_up(sprite);
    canvas_.layer(sprite.layer);
    if (frame_.source.empty()) return;
    const detail::FarPoint scale = detail::FarPoint::of(at.scale);
    const ImageStyle style{.source = frame_.source,
                           .pivot = frame_.pivot,
                           .rotation = viewpoint_.y_up ? -at.rotation : at.rotation,
                           .flips = {frame_.flip_x, frame_.flip_y},
                           .tint = sprite.tint};
    detail::draw_image(canvas_, image_, style, at.position,
                       {sprite.flip_x ? -scale.x : scale.x, sprite.flip_y ? -scale.y : scale.y},
                       viewpoint_);
  }

 private:
  /// Neighbours in the world's order mostly share a sheet, and often a frame.
  void look_up(const Sprite& sprite) {
    const bool same_asset = sprite.sheet == last_.sheet && sprite.image == last_.image;
    if (same_asset && sprite.frame == last_.frame) return;
    last_ = sprite;
    if (sprite.sheet) {
      if (!same_asset) sheet_ = canvas_.pack().get(sprite.sheet);
      image_ = sheet_.image();
      frame_ = sheet_.frame(sprite.frame);
    } else {
      image_ = canvas_.pack().get(sprite.image);
      frame_ = {};
      frame_.source = image_.bounds();
      frame_.pivot = Vec2{image_.width, image_.height} / 2;
    }
  }

  detail::Viewpoint viewpoint_;
  Canvas& canvas_;
  Sprite last_;
  Sheet sheet_;
  Image image_;
  SheetFrame frame_;
};

void draw_sprites(View<Transform, Sprite> all, Blended<Lens> lens, Canvas& canvas) {
  SpritePainter painter(lens, canvas);
  all.each([&](Entity entity, const Transform& at, const Sprite& sprite) {
    if ((!sprite.sheet && !sprite.image) || sprite.tint.a == 0) return;
    canvas.key(entity);
    painter.draw(at, sprite);
  });
}

}  // namespace

void sprites(App& app) {
  app.add(camera_lens);
  app.on_frame("draw_sprites", draw_sprites);
}

}  // namespace kohaku
