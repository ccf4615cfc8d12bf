// Menus for long lists and long texts. The calls are those of ui/menu.hpp.
//
//   app.add(scrolling_menus);
//   frame_menus(app, {.image = assets::panel, .border = 4});
//   bind_menus(app, {.x_axis = "run", .confirm = "jump"});
//
// A menu that is higher than the view scrolls under its heading: with the focus, the wheel, or a
// finger that drags it. A text that is too wide shrinks, and then wraps.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/pack/image.hpp>
#include <kohaku/ui/menu.hpp>
#include <kohaku/ui/menu_limits.hpp>
#include <string_view>

namespace kohaku {

/// A bundle in place of `menus`, whose menus all scroll. Its systems are "steer_menu",
/// "read_menu_input" and
/// "steer_scrolling_menu" (early), and "draw_scrolling_menu".
void scrolling_menus(App& app);

/// A resource: a nine-slice behind menus and the entry of a name, in place of the theme's backdrop.
struct MenuFrame {
  Handle<Image> image{};    ///< Without one there is no frame.
  std::uint8_t border = 4;  ///< The size of its corners, in its pixels.
  Fixed scale = 1;          ///< View units to a pixel of the corners.
  Fixed padding = 8;        ///< From its outer edge to the rows, in view units.
};
KOHAKU_REFLECT(MenuFrame, image, border, scale, padding);

/// Adds `scrolling_menus`, and inserts the frame.
void frame_menus(App& app, const MenuFrame& frame);

/// Names of the game's axes and actions. Any may be left out.
struct MenuControls {
  std::string_view x_axis{};  ///< Positive is right.
  std::string_view y_axis{};  ///< Positive is down, as on a stick, unless `y_is_up`.
  bool y_is_up = false;

  // Actions.
  std::string_view left{};
  std::string_view right{};
  std::string_view up{};
  std::string_view down{};
  std::string_view confirm{};
  std::string_view back{};
};

/// Adds `scrolling_menus`, and lets the keys and gamepad buttons of these controls work them too.
/// The arrows, Return, Escape, the d-pad, A and B keep their meaning, whatever they are bound to.
void bind_menus(App& app, const MenuControls& controls);

}  // namespace kohaku
