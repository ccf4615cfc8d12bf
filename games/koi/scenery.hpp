// What is seen and heard. Nothing here changes the fish.
#pragma once

#include "pond.hpp"

namespace koi {

void draw_pond(Canvas& canvas);
void draw_fish(View<Transform, Body> fish, const Settings& settings, Canvas& canvas);
void draw_food(Query<const Pellet, const Transform> food, Canvas& canvas);

/// The art is painted for 480 x 480, and is filtered only where it is shown larger.
[[nodiscard]] inline bool is_enlarged(const Canvas& canvas) {
  return canvas.projection().scale > 1.25;
}

}  // namespace koi
