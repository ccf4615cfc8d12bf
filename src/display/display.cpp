#include <kohaku/display/display.hpp>

namespace kohaku {
namespace {

Size size_of(detail::StoredSize size) { return {size.width, size.height}; }

}  // namespace

bool Display::check(Bytes data) { return data.size() >= sizeof(detail::StoredDisplay); }

Display Display::read(Bytes data) {
  const auto& stored = *reinterpret_cast<const detail::StoredDisplay*>(data.data());
  Display display{.title = text_of(data.subspan(sizeof stored)),
                  .window = size_of(stored.window),
                  .window_style = {.smallest = size_of(stored.smallest),
                                   .largest = size_of(stored.largest),
                                   .icon = {stored.icon},
                                   .fullscreen = stored.fullscreen != 0,
                                   .resizable = stored.resizable != 0,
                                   .decorated = stored.decorated != 0,
                                   .maximized = stored.maximized != 0,
                                   .always_on_top = stored.always_on_top != 0,
                                   .visible = stored.visible != 0,
                                   .vsync = stored.vsync != 0}};
  if (!display.window.empty()) display.view = display.window;
  return display;
}

}  // namespace kohaku
