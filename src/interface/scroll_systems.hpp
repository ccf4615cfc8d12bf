#pragma once

#include <kohaku/controls/controls.hpp>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/interface/detail/menu_input.hpp>

#include "../ui/view_box.hpp"
#include "scroll_state.hpp"

namespace kohaku::detail {

/// How the buttons and sticks that work a menu stand.
struct MenuButtons {
  Pressing left{}, right{}, up{}, down{}, confirm{}, back{};
  Vec2 tilt{};
};

/// What `bind_menus` and `frame_menus` add. These are pointers so that other games link neither.
struct MenuExtras {
  static constexpr ServiceInfo service{"MenuExtras", true};

  MenuControls names{};
  MenuButtons (*read_controls)(const MenuControls&, const BoundNames&, const Input&) = nullptr;
  void (*draw_frame)(Canvas&, const MenuFrame&, const Box& outer) = nullptr;

  /// Adds `scrolling_menus`. Null if there is no memory.
  [[nodiscard]] static MenuExtras* of(App& app);
};

/// A parameter: what menus look like, and the room that they have.
struct MenuLook {
  [[nodiscard]] static MenuLook from_parameters(const MenuTheme& theme, const MenuFrame* frame,
                                                const MenuExtras& extras, const ViewBox& view) {
    const bool has_frame = frame != nullptr && frame->image && extras.draw_frame != nullptr;
    return {theme, has_frame ? frame : nullptr, extras, view.box()};
  }

  /// The view, less the frame's padding.
  [[nodiscard]] Box room() const { return frame != nullptr ? view.grown(-frame->padding) : view; }
  /// Draws the frame or the backdrop round those rows.
  void draw_behind(Canvas& canvas, const Box& rows, Fixed line) const;

  const MenuTheme& theme;
  const MenuFrame* frame;  ///< Null if none is drawn.
  const MenuExtras& extras;
  Box view;
};

void read_menu_input(MenuInput& asked, const ScrollState& list, const Input& input,
                     const MenuExtras& extras, const BoundNames& bound, const ViewBox& view);

/// Applies the input to the rows that the player sees, which are the last step's, and then empties
/// the list for this step's.
void steer_scrolling_menu(MenuState& menu, ScrollState& list, const MenuInput& asked, MenuLook look,
                          const Input& input, Writer<MenuEvent> events);

void draw_scrolling_menu(const MenuState& menu, const ScrollState& list, MenuLook look,
                         Canvas& canvas);

}  // namespace kohaku::detail
