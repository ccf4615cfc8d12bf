// How a game wants to be shown, and how a panel is mounted.
//
//   app.display({.title = "Koi Pond", .view = {384, 384}, .window = {480, 480}});
#pragma once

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

struct Display {
  std::string_view title{};  ///< Empty for the game's name.
  Size view{320, 240};       ///< The game's own units, in which it draws and gets pointers.
  Size window{};             ///< On a desktop or a page; empty for the view's size.
  /// A fixed number of pixels, scaled onto the panel. Empty to draw at the panel's resolution.
  Size canvas{};
  Fit fit = Fit::letterbox;
  std::optional<PixelFormat> format{};  ///< Of the canvas; by default the panel's.
  Color background{};                   ///< Also of the bars.

  [[nodiscard]] constexpr Size window_size() const { return window.empty() ? view : window; }
};

/// How far the picture is turned on the panel, clockwise.
enum class Rotation : std::uint8_t { none, quarter, half, three_quarters };

struct Mounting {
  Rotation rotation = Rotation::none;
  bool mirrored = false;  ///< Left to right, before the rotation.
};

}  // namespace kohaku
