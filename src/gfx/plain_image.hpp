// The commonest shape: part of an image, at its own size and in its own colours. It is kept small,
// since a game may have hundreds, and its bounds say which part shows.
#pragma once

#include <kohaku/gfx/canvas.hpp>
#include <type_traits>

namespace kohaku::detail {

struct PlainImage : EngineShape {
  Image image;
  // Where the edges before the image's first column and row lie on the canvas, doubled; plus one
  // if the image runs from there to the left, or upwards.
  std::int16_t x;
  std::int16_t y;

  void paint(const Surface& surface) const;
  [[nodiscard]] static constexpr bool suits_swapped() { return true; }
  [[nodiscard]] Point place() const { return {x >> 1, y >> 1}; }
  bool cover_changes(const PlainImage& before, Point moved, Damage& /*damage*/) const {
    return x == before.x + 2 * moved.x && y == before.y + 2 * moved.y && image == before.image;
  }
  bool operator==(const PlainImage& other) const {
    if constexpr (std::has_unique_object_representations_v<PlainImage>) {
      return same_words(this, &other, sizeof(PlainImage) / sizeof(AnyWord));
    } else {
      return x == other.x && y == other.y && image == other.image;
    }
  }
};

/// One part of an image, ready to be added at any number of places.
class PlainStamp {
 public:
  [[nodiscard]] static bool can_show(const Image& image) {
    return image.width <= farthest && image.height <= farthest;
  }

  PlainStamp() = default;
  /// The source is not empty, and there is no diagonal flip.
  PlainStamp(const Image& image, const Rect& source, Flips flips)
      : size_(source.size()),
        edges_{flips.x ? 2 * source.right() + 1 : -2 * source.x,
               flips.y ? 2 * source.bottom() + 1 : -2 * source.y} {
    DrawList::store(&record_, PlainImage{{}, image, 0, 0}, image.opaque);
  }

  /// False if the top left corner lies too far away for the shape, though it may be in sight.
  [[gnu::always_inline]] bool add_to(Canvas& canvas, Point corner) const {
    if (corner.x > farthest || corner.y > farthest) return false;
    if (void* room =
            canvas.allocate({corner.x, corner.y, size_.width, size_.height}, sizeof record_)) {
      PlainImage& shape = (new (room) Record(record_))->shape;
      shape.x = static_cast<std::int16_t>(edges_.x + 2 * corner.x);
      shape.y = static_cast<std::int16_t>(edges_.y + 2 * corner.y);
    }
    return true;
  }

 private:
  using Record = DrawnShape<PlainImage>;
  /// Sizes and places within this keep a shape's `x` and `y` in their bits.
  static constexpr int farthest = 8000;

  Record record_{};
  Size size_;
  Point edges_;  ///< The shape's `x` and `y` for a corner at the origin.
};

}  // namespace kohaku::detail
