// The one mapping between view, canvas and panel: scale, letterbox, mirroring and rotation. Pixels
// go out through it and touches come back through its inverse, so the two cannot disagree.
//
// Kept but closed: this is the engine's own, and new code should not build on it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/display/display.hpp>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/math/vec2.hpp>

namespace kohaku {

class Layout {
 public:
  Layout() = default;
  /// No size is empty.
  Layout(const Display& display, Size panel, Mounting mounting);

  [[nodiscard]] const Projection& projection() const { return projection_; }
  [[nodiscard]] Size canvas() const { return projection_.canvas; }

  /// The canvas pixel that a panel pixel shows. On a bar it lies outside the canvas.
  [[nodiscard]] Point to_canvas(Point on_panel) const;
  /// All the canvas pixels that a window shows.
  [[nodiscard]] Rect to_canvas(const Rect& on_panel) const;
  /// All the panel pixels that show any of these.
  [[nodiscard]] Rect to_panel(const Rect& on_canvas) const;

  /// A touch, from pixels of the panel as it is wired to view units.
  [[nodiscard]] Vec2 to_view(Vec2 on_panel) const;
  [[nodiscard]] Vec2 from_view(Vec2 in_view) const;

  /// Whether the panel shows the canvas pixel for pixel, only moved.
  [[nodiscard]] bool is_direct() const;
  /// Whether the panel's rows run along the canvas's columns.
  [[nodiscard]] bool is_sideways() const { return swapped_; }

 private:
  /// One axis of the canvas, and the axis of the panel that it lies along.
  struct Axis {
    int panel_size = 0;
    int start = 0;                ///< Of the picture, counted from the canvas's side.
    std::int32_t step = 0x10000;  ///< Canvas pixels to a panel pixel, in 16.16.
    bool reversed = false;

    [[nodiscard]] int to_canvas(int on_panel) const;
    [[nodiscard]] int first_showing(int on_canvas) const;
    [[nodiscard]] Fixed to_canvas(Fixed on_panel) const;
    [[nodiscard]] Fixed to_panel(Fixed on_canvas) const;
  };

  Projection projection_;
  Axis x_;
  Axis y_;
  bool swapped_ = false;
};

}  // namespace kohaku
