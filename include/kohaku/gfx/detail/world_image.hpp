// Images of a world, as sprites and maps draw them. Under a zoom their corners can lie beyond what
// a `Fixed` holds, so they go to the canvas without passing through view units.
#pragma once

#include <kohaku/gfx/canvas.hpp>
#include <kohaku/gfx/detail/far.hpp>

namespace kohaku::detail {

/// How a world lies in the view. It converts as a `Lens` does, but holds no point back.
struct Viewpoint {
  Vec2 center{};  ///< The point of the world that shows at `middle`.
  Vec2 middle{};
  Fixed zoom = 1;
  bool y_up = false;
};

/// `Canvas::image` for a position in that world, with `scale` in place of the style's. The style's
/// rotation is clockwise in the view.
void draw_image(Canvas& canvas, const Image& image, const ImageStyle& style, Vec2 position,
                const FarPoint& scale, const Viewpoint& viewpoint);

/// `Canvas::stretch` for a box in that world.
void stretch_image(Canvas& canvas, const Image& image, const ImageStyle& style, Vec2 center,
                   const FarPoint& size, const Viewpoint& viewpoint);

/// `Surface::draw` for a target of any size, given by its corners in pixels of the canvas.
void draw_stretched(const Surface& surface, const Texture& texture, FarPoint low, FarPoint high,
                    Flips flips);

}  // namespace kohaku::detail
