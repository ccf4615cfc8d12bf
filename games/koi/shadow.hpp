#pragma once

#include "pond.hpp"

namespace koi {

/// An ellipse, by its centre and the ways from there to its side and its tip.
struct Oval {
  Vec2 middle;
  Vec2 side;
  Vec2 tip;
};

/// A soft shadow made of two half ellipses that share their widest line, so it can bend there.
struct ShadowOutline {
  Oval front;
  Vec2 tail;    ///< The tip of the other half, from the same middle.
  Oval hidden;  ///< Something opaque will be drawn over this, so it need not be shaded.
};

void draw_shadow(Canvas& canvas, const ShadowOutline& outline);

}  // namespace koi
