// Parts of sheets and images, drawn straight on the canvas in view units, as for a score or a box.
//
//   draw_frame(canvas, assets::heart, full ? 0 : 1, {12, 12});
//   draw_nine_slice(canvas, assets::panel, 4, Box::at({8, 180}, {304, 52}));
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/gfx/canvas.hpp>
#include <kohaku/pack/sheet.hpp>
#include <string_view>

namespace kohaku {

struct FrameStyle {
  Vec2 scale{1, 1};  ///< A negative one mirrors it about its pivot.
  Angle rotation{};  ///< Clockwise.
  Color tint = Color::white();
};

/// With the frame's pivot at the position, as a `Sprite` has it.
void draw_frame(Canvas& canvas, Handle<Sheet> sheet, int frame, Vec2 position,
                const FrameStyle& style = {});

struct NineSliceStyle {
  Fixed scale = 1;  ///< Of the corners.
  Color tint = Color::white();
};

/// Covers the box with the image. Its corners of `border` pixels keep their size, as far as the box
/// has room, and the rest is stretched.
void draw_nine_slice(Canvas& canvas, Handle<Image> image, int border, const Box& box,
                     const NineSliceStyle& style = {});
/// Likewise with a slice of the sheet's first frame, whose centre Aseprite has marked. It panics if
/// there is no such slice.
void draw_nine_slice(Canvas& canvas, Handle<Sheet> sheet, std::string_view slice, const Box& box,
                     const NineSliceStyle& style = {});

}  // namespace kohaku
