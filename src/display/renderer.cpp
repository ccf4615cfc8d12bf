#include <algorithm>
#include <kohaku/display/planner.hpp>
#include <kohaku/display/renderer.hpp>

#include "../gfx/kernels.hpp"
#include "panel_stage.hpp"

namespace kohaku {
namespace {

constexpr int largest_side = 8192;
/// A strip of this many pixels stays in a desktop's cache, and is worth a thread's while.
constexpr int strip_pixels = 80 * 1024;

bool is_possible(Size size) {
  return !size.empty() && size.width <= largest_side && size.height <= largest_side;
}

bool is_swapped(const PanelProfile& panel) {
  return panel.high_byte_first && panel.format == PixelFormat::rgb565;
}

Status check(const Display& display, const Screen& screen) {
  const PanelProfile& panel = screen.profile;
  if (!is_possible(display.view) || !is_possible(panel.size) ||
      !(display.canvas.empty() || is_possible(display.canvas))) {
    return Status(Error::bad_display, "each side of a view, canvas or panel must be 1 to ",
                  largest_side, "; the view is ", display.view.width, " x ", display.view.height,
                  " and the panel ", panel.size.width, " x ", panel.size.height);
  }
  if (panel.alignment.empty() || panel.size.width % panel.alignment.width != 0 ||
      panel.size.height % panel.alignment.height != 0 || panel.bytes_per_second == 0) {
    return Status(Error::bad_display,
                  "a panel needs a rate, and a size that its alignment divides");
  }
  if (panel.format == PixelFormat::argb8888 || display.format == PixelFormat::argb8888) {
    return Status(Error::bad_display, "a canvas or panel is rgb565 or xrgb8888, without alpha");
  }
  const Surface& memory = screen.framebuffer;
  if (memory.pixels != nullptr &&
      (memory.area != Rect::of(panel.size) || memory.stride < panel.size.width ||
       memory.format != panel.format || is_swapped(panel))) {
    return Status(Error::bad_display,
                  "a framebuffer needs its panel's size and format, and no high_byte_first");
  }
  return {};
}

Rect aligned(const Rect& window, Size unit) {
  const auto up = [](int value, int step) { return (value + step - 1) / step * step; };
  return Rect::between(window.x / unit.width * unit.width, window.y / unit.height * unit.height,
                       up(window.right(), unit.width), up(window.bottom(), unit.height));
}

std::size_t words_for(int pixels, PixelFormat format) {
  return (static_cast<std::size_t>(pixels) * static_cast<std::size_t>(bytes_per_pixel(format)) +
          3) /
         4;
}

/// An arena cannot free, so a block that must grow at least doubles.
bool grow(Arena& arena, std::span<std::uint32_t>& block, std::size_t words) {
  if (block.size() < words) block = arena.reserve<std::uint32_t>(std::max(words, 2 * block.size()));
  return block.size() >= words;
}

}  // namespace

Renderer::Renderer(Arena& arena, Arena& scratch, const Limits& limits, const Pack& pack)
    : arena_(arena),
      scratch_(scratch),
      band_pixels_(static_cast<int>(std::min<std::uint32_t>(limits.band_pixels, 1U << 26U))),
      draw_bytes_(limits.draw_bytes),
      canvas_(pack) {}

Status Renderer::attach(const Display& display, const Screen& screen) {
  screen_.panel = nullptr;
  stale_ = true;
  if (Status status = check(display, screen); !status) return status;
  screen_ = screen;
  layout_ = Layout(display, screen.profile.size, screen.mounting);
  const bool panel_turns = screen.panel != nullptr && screen.framebuffer.pixels == nullptr &&
                           screen.panel->take_mounting(screen.mounting);
  sent_size_ = screen.profile.size;
  sent_alignment_ = screen.profile.alignment;
  if (panel_turns && layout_.is_sideways()) {
    std::swap(sent_size_.width, sent_size_.height);
    std::swap(sent_alignment_.width, sent_alignment_.height);
  }
  sent_layout_ = Layout(display, sent_size_, panel_turns ? Mounting() : screen.mounting);
  format_ = display.format.value_or(screen.profile.format);
  background_ = display.background;
  Status status = make_room();
  if (!status) screen_.panel = nullptr;
  return status;
}

Status Renderer::make_room() {
  const Rect thinnest{0, 0, sent_size_.width, sent_alignment_.height};
  if (rows_per_band(thinnest) == 0) {
    return Status(Error::buffer_too_small, "a band of ", band_pixels_,
                  " pixels cannot hold the panel's thinnest window, of ", thinnest.width, " x ",
                  thinnest.height, "; raise Limits::band_pixels");
  }
  if (!has_lists_) {
    has_lists_ = true;
    for (DrawList& list : lists_) {
      const auto memory = arena_.reserve<std::uint64_t>(draw_bytes_ / sizeof(std::uint64_t));
      has_lists_ = has_lists_ && memory.data() != nullptr;
      list = DrawList(std::as_writable_bytes(memory));
    }
  }
  const std::size_t buffer_words = words_for(band_pixels_, screen_.profile.format);
  if (!has_lists_ || !grow(arena_, damage_words_, Damage::words_for(layout_.canvas())) ||
      !grow(arena_, buffers_[0], buffer_words) || !grow(arena_, buffers_[1], buffer_words) ||
      (needs_staging() && !grow(arena_, staging_, words_for(band_pixels_, format_)))) {
    return Status(Error::out_of_memory, "no memory for drawing: the engine was given ",
                  arena_.capacity(),
                  " bytes; give it more, or lower Limits::band_pixels or ::draw_bytes");
  }
  damage_ = Damage(layout_.canvas(), damage_words_);
  return {};
}

bool Renderer::needs_staging() const {
  return !sent_layout_.is_direct() || format_ != screen_.profile.format;
}

Canvas& Renderer::begin() {
  std::swap(lists_[0], lists_[1]);
  canvas_.begin(lists_[0], layout_.projection());
  return canvas_;
}

Status Renderer::present() {
  Status status = lists_[0].finish();
  peak_draw_bytes_ = std::max(peak_draw_bytes_, lists_[0].bytes_needed());
  bus_use_ = {};
  const bool whole = std::exchange(stale_, true) || full_redraw_;
  if (!status || screen_.panel == nullptr) return status;
  if (!whole) {
    damage_.clear();
    status = lists_[0].compare(lists_[1], damage_, scratch_);
    if (!status) return status;
  }

  stale_ = false;
  const PanelProfile& panel = screen_.profile;
  screen_.panel->begin_frame();
  if (whole) {
    send_window(Rect::of(sent_size_));
  } else {
    // The planner counts canvas pixels, which a fixed canvas spreads over more or fewer on the
    // panel.
    const Rect canvas = Rect::of(layout_.canvas());
    const auto on_canvas =
        [&, shown = std::max(1, sent_layout_.to_panel(canvas).area())](std::int64_t pixels) {
          return static_cast<int>(std::min<std::int64_t>(pixels * canvas.area() / shown, 1 << 26));
        };
    const std::int64_t overhead = std::int64_t{panel.window_microseconds} * panel.bytes_per_second /
                                  1'000'000 / bytes_per_pixel(panel.format);
    status = plan_windows(damage_, {on_canvas(overhead), on_canvas(band_pixels_)}, scratch_,
                          [&](const Rect& window) {
                            const Rect shown = sent_layout_.to_panel(window.intersection(canvas));
                            if (!shown.empty()) send_window(aligned(shown, sent_alignment_));
                          });
  }
  finish_transfer();
  screen_.panel->end_frame();
  stale_ = stale_ || !status;
  return status;
}

int Renderer::rows_per_band(const Rect& window) const {
  const int unit = sent_alignment_.height;
  int rows = std::min(band_pixels_ / window.width, window.height) / unit * unit;
  // A canvas that is scaled down has more pixels than the band, and one more row at some heights.
  const auto staging_overflows = [&] {
    const Rect shown = sent_layout_.to_canvas(Rect{window.x, window.y, window.width, rows});
    return shown.area() + (sent_layout_.is_sideways() ? shown.height : shown.width) > band_pixels_;
  };
  while (rows > 0 && !sent_layout_.is_direct() && staging_overflows())
    rows -= std::max(rows / 8 / unit, 1) * unit;
  return rows;
}

void Renderer::send_window(const Rect& window) {
  const int rows = rows_per_band(window);
  for (int top = window.y; top < window.bottom(); top += rows) {
    const Rect band{window.x, top, window.width, std::min(rows, window.bottom() - top)};
    const PixelFormat format = screen_.profile.format;
    const bool in_place = screen_.framebuffer.pixels != nullptr;
    if (in_place) finish_transfer();  // windows can overlap, and the last may still be read
    fill_band(in_place ? screen_.framebuffer.clipped(band)
                       : Surface{buffers_[0].data(), band.width, band, format});
    finish_transfer();
    const int size = in_place ? 0 : band.area() * bytes_per_pixel(format);
    in_flight_ = true;
    if (!screen_.panel->send(band,
                             std::as_bytes(buffers_[0]).first(static_cast<std::size_t>(size)))) {
      stale_ = true;
    }
    std::swap(buffers_[0], buffers_[1]);
    ++bus_use_.windows;
    bus_use_.pixels += band.area();
  }
}

void Renderer::finish_transfer() {
  if (std::exchange(in_flight_, false) && !screen_.panel->wait()) stale_ = true;
}

void Renderer::fill_band(const Surface& band) const {
  const Rect shown = sent_layout_.to_canvas(band.area);
  const Surface canvas = needs_staging() ? Surface{staging_.data(), shown.width, shown, format_}
                                         : Surface{band.pixels, band.stride, shown, format_};
  paint(canvas);
  if (needs_staging()) detail::convert_band(sent_layout_, canvas, band);
  if (is_swapped(screen_.profile)) {
    detail::kernels().swap_bytes(static_cast<detail::Pixel16*>(band.pixels),
                                 static_cast<std::size_t>(band.area.area()));
  }
}

void Renderer::paint(const Surface& surface) const {
  const Rect area = surface.area;
  if (area.area() <= strip_pixels) {
    lists_[0].paint(surface, background_);
    return;
  }
  // Equal strips, in pairs, so that threads tend to end together.
  const int pairs = (area.area() - 1) / (2 * strip_pixels) + 1;
  const int rows = (area.height - 1) / (2 * pairs) + 1;
  const auto strips = static_cast<std::size_t>((area.height + rows - 1) / rows);
  const auto paint_strip = [&](std::size_t strip) {
    const int top = area.y + static_cast<int>(strip) * rows;
    lists_[0].paint(surface.clipped({area.x, top, area.width, rows}), background_);
  };
  if (executor_ != nullptr) {
    executor_->run(strips, paint_strip);
  } else {
    for (std::size_t strip = 0; strip < strips; ++strip) paint_strip(strip);
  }
}

std::uint64_t Renderer::frame_hash() const {
  const Size size = layout_.canvas();
  const int room = static_cast<int>(buffers_[0].size_bytes()) / bytes_per_pixel(format_);
  if (room == 0) return 0;
  const int columns = std::min(room, size.width);
  const int rows = std::max(1, room / size.width);
  Hasher hasher;
  for (int top = 0; top < size.height; top += rows) {
    for (int left = 0; left < size.width; left += columns) {
      const Rect part = Rect{left, top, columns, rows}.intersection(Rect::of(size));
      const Surface surface{buffers_[0].data(), part.width, part, format_};
      paint(surface);
      for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) hasher.add(surface.color_at({x, y}).argb());
      }
    }
  }
  return hasher.value();
}

}  // namespace kohaku
