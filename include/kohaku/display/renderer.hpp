// Takes a frame from description to panel, with no framebuffer: it compares the draw list with the
// last one, plans windows over the damage, and paints each into one small buffer while the other is
// being sent.
//
// Kept but closed: but for `Screen` and `BusUse`, this is the engine's own, and new code should not
// build on it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/base/executor.hpp>
#include <kohaku/base/limits.hpp>
#include <kohaku/display/layout.hpp>
#include <kohaku/display/panel.hpp>

namespace kohaku {

/// A panel and all that the engine must know about it.
struct Screen {
  Panel* panel = nullptr;  ///< Null to describe frames without sending them.
  PanelProfile profile{};
  Mounting mounting{};
  /// Optional: memory that holds the whole picture between frames, and is not shown while a frame
  /// is made. Windows are then painted right there, and `Panel::send` is given no pixels.
  Surface framebuffer{};
};

struct BusUse {
  std::int64_t windows = 0;
  std::int64_t pixels = 0;
};

class Renderer {
 public:
  /// Its buffers come from `arena`; `scratch` is used only within a call.
  Renderer(Arena& arena, Arena& scratch, const Limits& limits, const Pack& pack);

  /// Also after a change of size. The next frame is sent whole. A failure leaves no panel attached.
  Status attach(const Display& display, const Screen& screen);
  void set_executor(Executor* executor) { executor_ = executor; }

  /// Starts a frame.
  Canvas& begin();
  /// Sends what differs from the frame before.
  Status present();

  /// Has the next frame sent whole, as when the panel has lost its picture.
  void invalidate() { stale_ = true; }
  /// Has every frame sent whole.
  void set_full_redraw(bool on) { full_redraw_ = on; }

  /// Paints any part of the last frame's canvas.
  void paint(const Surface& surface) const;
  /// Of the last frame's whole canvas, painted anew. The same on every target for one size and
  /// format.
  [[nodiscard]] std::uint64_t frame_hash() const;

  [[nodiscard]] Canvas& canvas() { return canvas_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Screen& screen() const { return screen_; }
  [[nodiscard]] PixelFormat canvas_format() const { return format_; }
  /// What the last frame sent.
  [[nodiscard]] const BusUse& bus_use() const { return bus_use_; }
  [[nodiscard]] std::size_t peak_draw_bytes() const { return peak_draw_bytes_; }

 private:
  friend struct detail::MeasuredParts;

  Status make_room();
  [[nodiscard]] bool needs_staging() const;
  [[nodiscard]] int rows_per_band(const Rect& window) const;
  void send_window(const Rect& window);
  void fill_band(const Surface& band) const;
  void finish_transfer();

  Arena& arena_;
  Arena& scratch_;
  Executor* executor_ = nullptr;
  int band_pixels_;
  std::uint32_t draw_bytes_;

  Screen screen_;
  Layout layout_;
  // The panel as its windows see it: upright, if it turns the picture itself.
  Layout sent_layout_;
  Size sent_size_;
  Size sent_alignment_;
  PixelFormat format_ = PixelFormat::rgb565;
  Color background_;

  Canvas canvas_;
  std::array<DrawList, 2> lists_;  ///< This frame's, then the one before.
  std::span<std::uint32_t> damage_words_;
  Damage damage_;
  std::array<std::span<std::uint32_t>, 2>
      buffers_;  ///< The one to fill next, then the one in flight.
  std::span<std::uint32_t>
      staging_;  ///< Canvas pixels that have yet to be scaled, turned or converted.

  BusUse bus_use_;
  std::size_t peak_draw_bytes_ = 0;
  bool has_lists_ = false;
  bool in_flight_ = false;
  bool stale_ = true;
  bool full_redraw_ = false;
};

}  // namespace kohaku
