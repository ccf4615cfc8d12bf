#include <kohaku/scene/draw_sheet.hpp>

#include "scroll_systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void frame_menus(App& app, const MenuFrame& frame) {
  app.insert_resource(frame);
  if (detail::MenuExtras* extras = detail::MenuExtras::of(app)) {
    extras->draw_frame = [](Canvas& canvas, const MenuFrame& shown, const Box& outer) {
      draw_nine_slice(canvas, shown.image, shown.border, outer, {.scale = shown.scale});
    };
  }
}

}  // namespace kohaku
