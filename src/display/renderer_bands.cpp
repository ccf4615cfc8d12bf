// Paints a window in bands, and sends each while the next is painted.
#include <algorithm>
#include <kohaku/display/renderer.hpp>

#include "../gfx/byte_order.hpp"
#include "panel_stage.hpp"

namespace kohaku {
namespace {

Rect aligned(const Rect& window, Size unit) {
  const auto up = [](int value, int step) { return (value + step - 1) / step * step; };
  return Rect::between(window.x / unit.width * unit.width, window.y / unit.height * unit.height,
                       up(window.right(), unit.width), up(window.bottom(), unit.height));
}

}  // namespace

Rect Renderer::to_panel(const Rect& on_canvas) const {
  const Rect shown =
      is_direct_ ? on_canvas.moved(corner_.x, corner_.y) : sent_layout_.to_panel(on_canvas);
  return sent_alignment_ == Size{1, 1} || shown.empty() ? shown : aligned(shown, sent_alignment_);
}

int Renderer::rows_per_band(const Rect& window) const {
  const int unit = sent_alignment_.height;
  int rows = std::min(band_pixels_ / window.width, window.height) / unit * unit;
  // A canvas that is scaled down has more pixels than the band, and one more row at some heights.
  const auto staging_overflows = [&] {
    const Rect shown = sent_layout_.to_canvas(Rect{window.x, window.y, window.width, rows});
    return shown.area() + (sent_layout_.is_sideways() ? shown.height : shown.width) > band_pixels_;
  };
  while (rows > 0 && !is_direct_ && staging_overflows())
    rows -= std::max(rows / 8 / unit, 1) * unit;
  return rows;
}

void Renderer::send_window(const Rect& window, const detail::ShapeIndex* index) {
  for (Rect rest = window; !rest.empty();) {
    if (scroller_.scroll().offset == 0) return send_bands(window, {}, index);
    const detail::Scroller::Piece piece = scroller_.first_piece(rest);
    send_bands(piece.shown, piece.stored_at, index);
    rest = piece.rest;
  }
}

void Renderer::send_bands(const Rect& window, Point stored_at, const detail::ShapeIndex* index) {
  const bool fits = is_direct_ && window.width * window.height <= band_pixels_;
  const int rows = fits ? window.height : rows_per_band(window);
  const PixelFormat format = screen_.profile.format;
  for (int top = window.y; top < window.bottom(); top += rows) {
    const Rect band{window.x, top, window.width, std::min(rows, window.bottom() - top)};
    const int pixels = band.width * band.height;
    Bytes sent;
    if (screen_.framebuffer.pixels != nullptr) {
      finish_transfer();  // windows can overlap, and the last may still be read
      fill_band(screen_.framebuffer.clipped(band), index);
    } else {
      std::byte* buffer = work_.data() + (fills_second_band_ ? band_bytes_ : 0);
      fills_second_band_ = !fills_second_band_;
      fill_band({buffer, band.width, band, format}, index);
      sent = {buffer, static_cast<std::size_t>(pixels * bytes_per_pixel(format))};
    }
    finish_transfer();
    in_flight_ = true;
    if (!screen_.panel->send(band.moved(stored_at.x, stored_at.y), sent)) stale_ = true;
    ++bus_use_.windows;
    bus_use_.pixels += pixels;
  }
}

void Renderer::finish_transfer() {
  if (std::exchange(in_flight_, false) && !screen_.panel->wait()) stale_ = true;
}

void Renderer::fill_band(Surface band, const detail::ShapeIndex* index) const {
  const bool swapped = detail::is_swapped(screen_.profile);
  if (is_direct_ && format_ == band.format) {
    band.area = band.area.moved(-corner_.x, -corner_.y);
    if (swapped) band.format = detail::swapped_rgb565;
    paint_in_strips(band, index);
    return;
  }
  const Rect shown = sent_layout_.to_canvas(band.area);
  const Surface canvas{staging_.data(), shown.width, shown, format_};
  paint_in_strips(canvas, index);
  detail::convert_band(sent_layout_, canvas, band);
  if (swapped) detail::swap_bytes(band);
}

}  // namespace kohaku
