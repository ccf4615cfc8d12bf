// The commonest shape: part of an image, at its own size and in its own colours. It is kept small,
// since a game may have hundreds, and its bounds say which part shows.
#pragma once

#include <kohaku/gfx/canvas.hpp>

namespace kohaku::detail {

/// Where the edges before an image's first column and row lie on the canvas, doubled; plus one if
/// the image runs from there to the left, or upwards.
struct alignas(4) Edges {
  /// Sizes and corners within this keep the edges in their bits.
  static constexpr int farthest = 8000;

  [[nodiscard]] static bool suit(const Image& image) {
    return image.width <= farthest && image.height <= farthest;
  }
  [[nodiscard]] static bool suit(Point corner) {
    return corner.x <= farthest && corner.y <= farthest;
  }

  /// For a source whose top left shows at the canvas's. There is no diagonal flip.
  [[nodiscard]] static Edges of(const Rect& source, Flips flips) {
    return {static_cast<std::int16_t>(flips.x ? 2 * source.right() + 1 : -2 * source.x),
            static_cast<std::int16_t>(flips.y ? 2 * source.bottom() + 1 : -2 * source.y)};
  }
  [[nodiscard, gnu::always_inline]] Edges moved(Point by) const {
    return {static_cast<std::int16_t>(x + 2 * by.x), static_cast<std::int16_t>(y + 2 * by.y)};
  }

  bool operator==(const Edges& other) const { return same_bytes(*this, other); }

  std::int16_t x;
  std::int16_t y;
};

/// An image of the pack, by the palette that lies between its header and its pixels.
struct PackedImage {
  const PaletteEntry* palette;

  bool operator==(const PackedImage&) const = default;
};

void paint_plain(const Surface& surface, const Image& image, Edges edges);
void paint_plain(const Surface& surface, PackedImage image, Edges edges);

template <class Shown>
struct PlainImage : EngineShape {
  Shown image;
  Edges edges;

  void paint(const Surface& surface) const { paint_plain(surface, image, edges); }
  [[nodiscard]] static constexpr bool suits_swapped() { return true; }
  [[nodiscard]] Point place() const { return {edges.x >> 1, edges.y >> 1}; }
  bool cover_changes(const PlainImage& before, Point moved, Damage& /*damage*/) const {
    return edges.x == before.edges.x + 2 * moved.x && edges.y == before.edges.y + 2 * moved.y &&
           image == before.image;
  }
  bool operator==(const PlainImage&) const = default;
};

/// `edges` are those for a corner at the canvas's, and `target` has a corner that they `suit`.
template <class Shown>
[[gnu::always_inline]] inline void add_plain_image(Canvas& canvas, const Shown& image, bool opaque,
                                                   Edges edges, const Rect& target) {
  using Plain = PlainImage<Shown>;
  if (void* room = canvas.allocate(target, sizeof(DrawnShape<Plain>))) {
    DrawList::store(room, Plain{{}, image, edges.moved({target.x, target.y})}, opaque);
  }
}

}  // namespace kohaku::detail
