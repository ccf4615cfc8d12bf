// What a frame system draws on. Places and sizes are view units, from the top left with y down.
//
//   void draw_balls(View<Transform, Ball> balls, Canvas& canvas) {
//     balls.each([&](Entity entity, const Transform& at, const Ball& ball) {
//       canvas.key(entity);
//       canvas.circle(at.position, ball.radius, Color::white());
//     });
//   }
//
// Draw everything in every frame: the engine works out what changed. Each system starts on layer 0
// with no clip.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/ecs/entity.hpp>
#include <kohaku/ecs/services.hpp>
#include <kohaku/gfx/draw_list.hpp>
#include <kohaku/math/box.hpp>
#include <kohaku/pack/pack.hpp>
#include <span>

namespace kohaku {

struct LineStyle {
  Fixed width = 1;      ///< Never less than a pixel.
  bool smooth = false;  ///< Soft edges.
};

struct EllipseStyle {
  Fixed outline = 0;  ///< The width of a ring, inwards from the edge; 0 fills it.
  bool smooth = false;
};

struct ImageStyle {
  Rect source{};  ///< A part of the image; empty for all of it.
  Vec2 pivot{};   ///< The point of that part, in its pixels, that stays at the position.
  Vec2 scale{1, 1};
  Angle rotation{};             ///< Clockwise.
  Flips flips{};                ///< Mirror the picture in place.
  Color tint = Color::white();  ///< Its alpha is the opacity.
  bool smooth = false;          ///< Blend between the image's pixels.
};

/// A cut across a strip: where its two ends are in the view, and in the image's pixels.
struct Rib {
  Vec2 left;
  Vec2 right;
  Vec2 left_source;
  Vec2 right_source;
};

/// How view units become canvas pixels.
struct Projection {
  Size canvas;
  Fixed scale = 1;  ///< Pixels to the unit.
  Point origin{};   ///< Where the view's top left corner is.
};

class Canvas {
 public:
  static constexpr ServiceInfo service{"Canvas"};

  /// Handles are looked up in `pack`, which must outlive the canvas.
  explicit Canvas(const Pack& pack) : pack_(&pack) {}

  /// Higher layers lie on top; within one, what is drawn later does.
  void layer(int layer) { layer_ = layer; }
  [[nodiscard]] int layer() const { return layer_; }

  /// Says whose shapes come next. Without it they are paired with the last frame's by their order,
  /// so one that comes or goes makes the later ones of the system look changed.
  void key(std::uint32_t key) { key_ = (key + group_) * 0x9E3779B1U; }
  void key(Entity entity) { key(entity.slot + (entity.generation << Entity::slot_bits)); }

  void clip(const Box& box) { clip_ = to_pixels(box).intersection(Rect::of(projection_.canvas)); }
  void unclip() { clip_ = Rect::of(projection_.canvas); }

  void fill(const Box& box, Color color);
  /// A frame of that width, just inside the box.
  void outline(const Box& box, Color color, Fixed width = 1);
  void line(Vec2 from, Vec2 to, Color color, const LineStyle& style = {});
  void ellipse(Vec2 center, Vec2 radii, Color color, const EllipseStyle& style = {});
  void circle(Vec2 center, Fixed radius, Color color, const EllipseStyle& style = {}) {
    ellipse(center, {radius, radius}, color, style);
  }

  /// One view unit to each of the image's pixels, unless it is scaled.
  void image(const Image& image, Vec2 position, const ImageStyle& style = {});
  void image(Handle<Image> handle, Vec2 position, const ImageStyle& style = {});

  /// Over exactly that box, so that neighbours meet without a seam. It takes the style's `source`,
  /// `flips`, `tint` and `smooth`.
  void stretch(const Image& image, const Box& box, const ImageStyle& style = {});
  void stretch(Handle<Image> handle, const Box& box, const ImageStyle& style = {});

  /// An image bent through two or more ribs. It takes the style's `source`, `tint` and `smooth`.
  void strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style = {});
  void strip(Handle<Image> handle, std::span<const Rib> ribs, const ImageStyle& style = {});

  /// The part of the view's plane that is on the canvas.
  [[nodiscard]] Box visible() const;
  [[nodiscard]] const Pack& pack() const { return *pack_; }

  // For shapes of one's own; see draw_list.hpp.

  [[nodiscard]] const Projection& projection() const { return projection_; }
  [[nodiscard]] Subpixel to_subpixel(Vec2 point) const {
    return {to_subpixels(point.x, projection_.origin.x),
            to_subpixels(point.y, projection_.origin.y)};
  }
  [[nodiscard]] int to_subpixels(Fixed length) const { return to_subpixels(length, 0); }
  /// The pixels whose centres are in the box.
  [[nodiscard]] Rect to_pixels(const Box& box) const;

  template <class Shape>
  void add(const Shape& shape, const Rect& bounds, bool opaque = false) {
    list_->add(next_placement(bounds, opaque), shape);
  }
  /// The caller fills in the items. There are none if the shape is out of sight.
  template <class Shape>
  [[nodiscard]] auto add_with_items(const Shape& shape, const Rect& bounds, std::size_t count) {
    return list_->add(next_placement(bounds, false), shape, count);
  }

  // For the engine, and for tools that draw without one.

  /// Empties the list, and draws into it from now on.
  void begin(DrawList& list, const Projection& projection);
  /// `detail::visible_reach`, remembered for this frame's next sprite that shows the same.
  [[nodiscard]] int reach_of(const Image& image, const Rect& source);
  /// Resets the layer and the clip, and keeps the keys that follow apart from earlier ones.
  void begin_group(std::uint32_t group);
  /// The place for the next shape, as `DrawList::allocate` gives it; null if it is out of sight.
  [[nodiscard, gnu::always_inline]] void* allocate(const Rect& bounds, std::size_t size) {
    const std::uint32_t key = key_++;
    const Rect shown = bounds.intersection(clip_);
    return shown.empty() ? nullptr : list_->allocate(detail::Patch::of(shown), layer_, key, size);
  }

 private:
  // These take images of the pack, whose painters are linked.
  void add_image(const Image& image, Vec2 position, const ImageStyle& style);
  void add_stretched(const Image& image, const Box& box, const ImageStyle& style);
  void add_strip(const Image& image, std::span<const Rib> ribs, const ImageStyle& style);

  [[nodiscard]] int to_subpixels(Fixed length, int origin) const {
    constexpr int shift = 32 - Subpixel::bits;
    const std::int64_t exact = product(length, projection_.scale).raw() + (1 << (shift - 1));
    const std::int64_t place = (exact >> shift) + std::int64_t{origin} * Subpixel::per_pixel;
    if (place > Subpixel::farthest) return Subpixel::farthest;
    return place < -Subpixel::farthest ? -Subpixel::farthest : static_cast<int>(place);
  }
  Placement next_placement(const Rect& bounds, bool opaque) {
    return {bounds.intersection(clip_), layer_, key_++, opaque};
  }

  const Pack* pack_;
  DrawList* list_ = nullptr;
  Projection projection_;
  Rect clip_;
  int layer_ = 0;
  std::uint32_t group_ = 0;
  std::uint32_t key_ = 0;
  Image reached_image_;
  Rect reached_source_;
  int reach_ = 0;  ///< Of those two; 0 at the start of a frame.
};

}  // namespace kohaku
