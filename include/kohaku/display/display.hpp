// How a game wants to be shown, and how a panel is mounted.
//
//   app.display({.title = "Koi Pond", .view = {384, 384}, .window = {480, 480}});
//   app.display(assets::display);   // or from a display file
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/rect.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

enum class Fit : std::uint8_t {
  letterbox,  ///< As large as fits, with bars beside it.
  whole,      ///< Likewise, but only in whole multiples, for even pixels.
  extend,     ///< As large as fits, and the game may draw on the bars; see `Canvas::visible`.
};

/// For a window on a desktop. Other ports take no notice.
struct WindowStyle {
  Size smallest{};  ///< Empty for no limit.
  Size largest{};
  Handle<Image> icon{};
  bool fullscreen = false;
  bool resizable = true;
  bool decorated = true;  ///< It has a title bar and a border.
  bool maximized = false;
  bool always_on_top = false;
  bool visible = true;
  bool vsync = true;
};

/// A display file sets `title` and `window_style`, and its dimensions are `view` and `window`.
struct Display {
  static constexpr std::uint32_t tag = asset_tag("DISP");

  std::string_view title{};  ///< Empty for the game's name.
  Size view{320, 240};       ///< The game's own units, in which it draws and gets pointers.
  Size window{};             ///< On a desktop or a page; empty for the view's size.
  /// A fixed number of pixels, scaled onto the panel. Empty to draw at the panel's resolution.
  Size canvas{};
  Fit fit = Fit::letterbox;
  std::optional<PixelFormat> format{};  ///< Of the canvas; by default the panel's.
  Color background{};                   ///< Also of the bars.
  WindowStyle window_style{};

  [[nodiscard]] constexpr Size window_size() const { return window.empty() ? view : window; }

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Display read(Bytes data);
};

namespace detail {

struct StoredSize {
  std::uint16_t width;
  std::uint16_t height;
};

/// In a pack this is followed by the title.
struct StoredDisplay {
  StoredSize window;
  StoredSize smallest;
  StoredSize largest;
  std::uint32_t icon;
  std::uint8_t fullscreen;
  std::uint8_t resizable;
  std::uint8_t decorated;
  std::uint8_t maximized;
  std::uint8_t always_on_top;
  std::uint8_t visible;
  std::uint8_t vsync;
  std::uint8_t unused = 0;
};

}  // namespace detail

/// How far the picture is turned on the panel, clockwise.
enum class Rotation : std::uint8_t { none, quarter, half, three_quarters };

struct Mounting {
  Rotation rotation = Rotation::none;
  bool mirrored = false;  ///< Left to right, before the rotation.
};

}  // namespace kohaku
