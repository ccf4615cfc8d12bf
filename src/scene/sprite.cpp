#include <kohaku/gfx/canvas.hpp>
#include <kohaku/scene/sprite.hpp>
#include <utility>

namespace kohaku {
namespace {

class SpritePainter {
 public:
  SpritePainter(const Lens& lens, Canvas& canvas) : lens_(lens), canvas_(canvas) {}

  void draw(const Transform& at, const Sprite& sprite) {
    look_up(sprite);
    canvas_.layer(sprite.layer);
    const Vec2 scale{sprite.flip_x ? -at.scale.x : at.scale.x,
                     sprite.flip_y ? -at.scale.y : at.scale.y};
    ImageStyle style{
        .source = frame_.source, .flips = {frame_.flip_x, frame_.flip_y}, .tint = sprite.tint};
    const Angle rotation = lens_.to_view(at.rotation);
    if (rotation.raw() % quarter == 0) {
      draw_upright(at.position, scale, rotation, style);
      return;
    }
    style.pivot = frame_.pivot;
    style.scale = scale * lens_.scale();
    style.rotation = rotation;
    canvas_.image(image_, lens_.to_view(at.position), style);
  }

 private:
  static constexpr int quarter = (90_deg).raw();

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
    box_ = Box::at(-frame_.pivot, {frame_.source.width, frame_.source.height});
  }

  /// Finds the edges in the world first, so that sprites that meet there leave no seam.
  void draw_upright(Vec2 position, Vec2 scale, Angle rotation, ImageStyle& style) {
    Box box = box_;
    Flips& flips = style.flips;
    if (scale != Vec2{1, 1}) {
      box = {scaled(box.min, scale), scaled(box.max, scale)};
      if (scale.x < 0) mirror(box.min.x, box.max.x, flips.x);
      if (scale.y < 0) mirror(box.min.y, box.max.y, flips.y);
    }
    for (int turned = 0; turned < rotation.raw(); turned += quarter) {
      box = {{-box.max.y, box.min.x}, {-box.min.y, box.max.x}};
      flips = {!flips.y, flips.x, !flips.diagonal};
    }
    if (lens_.y_up()) box = {{box.min.x, -box.max.y}, {box.max.x, -box.min.y}};
    canvas_.stretch(image_, lens_.to_view(box.moved(position)), style);
  }

  static void mirror(Fixed& low, Fixed& high, bool& flipped) {
    std::swap(low, high);
    flipped = !flipped;
  }

  Lens lens_;
  Canvas& canvas_;
  Sprite last_;
  Sheet sheet_;
  Image image_;
  SheetFrame frame_;
  Box box_;  ///< Of the frame, around its pivot, with y down.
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
