// Where a map's layers lie on the canvas, and how what stands on them keeps its place there.
//
// A layer starts on a whole pixel of the canvas, so that its tiles move as one. A sprite that was
// rounded by itself would jump a pixel to and fro against them while the camera moves.
#pragma once

#include <kohaku/scene/camera.hpp>

#include "layer_shape.hpp"

namespace kohaku::detail {

/// The rulers of a layer, and how far their rounding has moved it, in units of the world.
struct Footing {
  Ruler across;
  Ruler down;
  Vec2 rounding;
};

/// `center` is the place on the layer that shows in the middle of the view.
[[nodiscard]] Footing footing_of(FarPoint center, const Lens& lens, const Projection& projection,
                                 Far least_scale = 1);

/// The functions of a `Ground`.
[[nodiscard]] Vec2 ground_rounding(const Lens& lens, const Projection& projection);
[[nodiscard]] Vec2 steadied(const World& world, Entity entity, Vec2 position, Vec2 rounding);

}  // namespace kohaku::detail
