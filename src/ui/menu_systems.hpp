#pragma once

#include <kohaku/gfx/canvas.hpp>
#include <kohaku/input/input.hpp>
#include <kohaku/ui/menu.hpp>

#include "view_box.hpp"

namespace kohaku::detail {

/// What both kinds of menu need.
void menu_resources(App& app);
/// Keeps the focus of each state on the stack, and forgets the last step's command.
void begin_menu(MenuState& menu, const StateStack* stack);

/// Applies the input to the widgets that the player sees, which are the last step's, and then
/// empties the list for this step's.
void steer_menu(MenuState& menu, const MenuTheme& theme, const ViewBox& view, const Input& input,
                const Time& time, const StateStack* stack, Writer<MenuEvent> events);

void draw_menu(const MenuState& menu, const MenuTheme& theme, const ViewBox& view, Canvas& canvas);

}  // namespace kohaku::detail
