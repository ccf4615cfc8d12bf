// Light on the surface and in the air: rings, glints and streaks.
#pragma once

#include "pond.hpp"

namespace koi {

/// The crest of a ripple, `width` inwards from `radius`.
void draw_ring(Canvas& canvas, Vec2 center, Fixed radius, Fixed width, Color color);

/// A star of four rays.
void draw_glint(Canvas& canvas, Vec2 center, Fixed radius, Color color);

/// The trace of something that falls steeply, which fades towards its tail.
void draw_streak(Canvas& canvas, Vec2 tail, Vec2 head, Fixed width, Color color);

}  // namespace koi
