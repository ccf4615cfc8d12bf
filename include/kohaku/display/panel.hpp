// A screen, as the engine sees it: something that takes windows of pixels, one at a time.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/display/display.hpp>
#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/math/rect.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

/// The direction along which a panel's controller can move the picture by itself.
enum class ScrollAxis : std::uint8_t { none, x, y };

/// How far a panel is scrolled. A line is a column if it scrolls along x, and a row if along y.
/// Line `first + i` of the picture shows what was sent to line `first + (i + offset) % count`. The
/// lines before and after those show what was sent to them.
struct Scroll {
  int first = 0;
  int count = 0;
  int offset = 0;  ///< Less than `count`. With 0, nothing is scrolled, whatever the other two say.

  friend constexpr bool operator==(const Scroll&, const Scroll&) = default;
};

struct PanelProfile {
  Size size;                                 ///< As it is wired.
  PixelFormat format = PixelFormat::rgb565;  ///< `rgb565` or `xrgb8888`.
  bool high_byte_first = false;              ///< Of an RGB565 pixel, on the bus.
  Size alignment{1, 1};                      ///< A window's place and size are multiples of these.
  std::uint32_t bytes_per_second = 5'000'000;
  std::uint32_t window_microseconds = 50;  ///< What a window costs besides its bytes.
  ScrollAxis scrolls = ScrollAxis::none;   ///< As it is wired; see `Panel::scroll`.

  [[nodiscard]] constexpr Duration bus_time(std::int64_t windows, std::int64_t pixels) const {
    const std::int64_t bytes = pixels * bytes_per_pixel(format);
    return Duration::from_microseconds(windows * window_microseconds) +
           1_s * (bytes / bytes_per_second) + 1_s * (bytes % bytes_per_second) / bytes_per_second;
  }
};

/// Known panels. The 50 microseconds a window are an assumption, not a measurement.
namespace panels {

/// The ESP-Mosaico's CO5300, on QSPI at 40 MHz.
inline constexpr PanelProfile mosaico{.size = {480, 480},
                                      .high_byte_first = true,
                                      .alignment = {4, 2},
                                      .bytes_per_second = 20'000'000};
/// On SPI at 62.5 MHz.
inline constexpr PanelProfile st7789{
    .size = {240, 240}, .high_byte_first = true, .bytes_per_second = 7'812'500};
/// On SPI at 40 MHz.
inline constexpr PanelProfile ili9341{
    .size = {320, 240}, .high_byte_first = true, .bytes_per_second = 5'000'000};

/// The same two, with the scrolling that their controllers offer.
inline constexpr PanelProfile st7789_scroll{.size = st7789.size,
                                            .high_byte_first = true,
                                            .bytes_per_second = st7789.bytes_per_second,
                                            .scrolls = ScrollAxis::y};
inline constexpr PanelProfile ili9341_scroll{.size = ili9341.size,
                                             .high_byte_first = true,
                                             .bytes_per_second = ili9341.bytes_per_second,
                                             .scrolls = ScrollAxis::x};

/// A window or a page, where a transfer is a copy in memory.
[[nodiscard]] constexpr PanelProfile window(Size size) {
  return {.size = size,
          .format = PixelFormat::xrgb8888,
          .bytes_per_second = 2'000'000'000,
          .window_microseconds = 4};
}

/// "mosaico", "st7789", "ili9341", "st7789-scroll" or "ili9341-scroll".
[[nodiscard]] constexpr std::optional<PanelProfile> named(std::string_view name) {
  if (name == "mosaico") return mosaico;
  if (name == "st7789") return st7789;
  if (name == "ili9341") return ili9341;
  if (name == "st7789-scroll") return st7789_scroll;
  if (name == "ili9341-scroll") return ili9341_scroll;
  return std::nullopt;
}

}  // namespace panels

/// A port implements this. A failure of either call has the whole next frame sent again.
class Panel {
 public:
  /// Starts a transfer, and may return before it ends. The pixels are rows from the top, with no
  /// gap, and stay untouched until `wait` has returned. There is a `wait` between any two sends.
  /// With a `Screen::framebuffer` there are no pixels: the window has been painted there.
  virtual bool send(const Rect& window, Bytes pixels) = 0;
  /// Returns once the last transfer has ended.
  virtual bool wait() { return true; }

  /// Before a frame's first window, also if it has none: the place to wait for a tearing signal.
  virtual void begin_frame() {}
  /// After a frame's last `wait`.
  virtual void end_frame() {}

  /// Asked when the panel is attached. One that can turn and mirror the picture itself does so from
  /// now on, and returns true: its windows are then those of the upright picture. Pointers are
  /// still posted in pixels of the panel as it is wired.
  virtual bool take_mounting(Mounting /*mounting*/) { return false; }

  /// Only if the profile `scrolls`: before the first window of a frame that scrolls further, or
  /// that starts afresh. Lines are counted as windows are, so from the upright picture if the panel
  /// took its mounting. Windows go on naming the lines that they are sent to. After a failure the
  /// frame is sent whole, and the engine stops scrolling.
  virtual bool scroll(const Scroll& wanted) { return wanted.offset == 0; }

 protected:
  ~Panel() = default;
};

}  // namespace kohaku
