// Attaches a panel, and lays out the renderer's memory.
#include <algorithm>
#include <kohaku/display/renderer.hpp>

#include "panel_stage.hpp"
#include "plan.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

constexpr int largest_side = 8192;

bool is_possible(Size size) {
  return !size.empty() && size.width <= largest_side && size.height <= largest_side;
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
       memory.format != panel.format || detail::is_swapped(panel))) {
    return Status(Error::bad_display,
                  "a framebuffer needs its panel's size and format, and no high_byte_first");
  }
  return {};
}

std::size_t in_eights(std::size_t bytes) { return (bytes + 7) / 8 * 8; }

std::size_t bytes_for(int pixels, PixelFormat format) {
  return in_eights(static_cast<std::size_t>(pixels) *
                   static_cast<std::size_t>(bytes_per_pixel(format)));
}

/// An arena cannot free, so a block that must grow is left behind.
bool grow(Arena& arena, std::span<std::byte>& block, std::size_t bytes) {
  if (block.size() >= bytes) return true;
  const auto larger = std::as_writable_bytes(arena.reserve<std::uint64_t>((bytes + 7) / 8));
  if (!larger.empty()) block = larger;
  return !larger.empty();
}

/// The planner counts canvas pixels, which a fixed canvas spreads over more or fewer on the panel.
WindowCosts costs_for(const PanelProfile& panel, const Layout& layout, int band_pixels) {
  constexpr int most = 1 << 16;  // So that no product below overflows, and no sum of costs.
  const Rect canvas = Rect::of(layout.canvas());
  const Rect shown = layout.to_panel(canvas);
  const auto on_canvas = [&](int pixels) {
    if (shown.area() == canvas.area() || shown.empty()) return pixels;
    const int across = std::min(pixels, most) * std::max(canvas.width, canvas.height) /
                       std::max(shown.width, shown.height);
    return std::min(across, most) * std::min(canvas.width, canvas.height) /
           std::min(shown.width, shown.height);
  };
  const std::uint64_t bytes =
      std::uint64_t{panel.window_microseconds} * (panel.bytes_per_second / 1000);
  const int overhead = static_cast<int>(std::min<std::uint64_t>(bytes, INT32_MAX)) / 1000 /
                       bytes_per_pixel(panel.format);
  return {std::min(on_canvas(overhead), most), std::max(on_canvas(band_pixels), 1)};
}

}  // namespace

Renderer::Renderer(Arena& arena, const Limits& limits, const Pack& pack)
    : arena_(arena),
      band_pixels_(static_cast<int>(std::min<std::uint32_t>(limits.band_pixels, 1U << 26U))),
      draw_bytes_(limits.draw_bytes / 8 * 8),
      scratch_bytes_(limits.scratch_bytes),
      canvas_(pack) {}

Renderer::Renderer(Arena& arena, Arena& scratch, const Limits& limits, const Pack& pack)
    : Renderer(arena, limits, pack) {
  scratch_ = &scratch;
}

Status Renderer::attach(const Display& display, const Screen& screen) {
  screen_.panel = nullptr;
  stale_ = true;
  if (Status status = check(display, screen); !status) return status;
  screen_ = screen;
  layout_ = Layout(display, screen.profile.size, screen.mounting);
  const bool is_sent = screen.panel != nullptr && screen.framebuffer.pixels == nullptr;
  const bool panel_turns = is_sent && screen.panel->take_mounting(screen.mounting);
  sent_size_ = screen.profile.size;
  sent_alignment_ = screen.profile.alignment;
  ScrollAxis axis = is_sent ? screen.profile.scrolls : ScrollAxis::none;
  if (panel_turns && layout_.is_sideways()) {
    std::swap(sent_size_.width, sent_size_.height);
    std::swap(sent_alignment_.width, sent_alignment_.height);
    if (axis != ScrollAxis::none) axis = axis == ScrollAxis::x ? ScrollAxis::y : ScrollAxis::x;
  }
  sent_layout_ = Layout(display, sent_size_, panel_turns ? Mounting() : screen.mounting);
  is_direct_ = sent_layout_.is_direct();
  const Point first_shown = sent_layout_.to_canvas(Point());
  corner_ = {-first_shown.x, -first_shown.y};
  costs_ = costs_for(screen.profile, sent_layout_, band_pixels_);
  scrolls_ = axis != ScrollAxis::none || sent_scroll_.offset != 0;
  scroller_ = detail::Scroller(axis, sent_alignment_, sent_layout_);
  format_ = display.format.value_or(screen.profile.format);
  background_ = display.background;
  Status status = make_room();
  if (!status) screen_.panel = nullptr;
  return status;
}

std::size_t Renderer::work_bytes(std::size_t scratch_bytes, std::size_t draw_bytes) const {
  const std::size_t cells = Damage::words_for(layout_.canvas()) * sizeof(std::uint32_t);
  const std::size_t scratch =
      scratch_ != nullptr ? 0
                          : std::max(scratch_bytes, detail::bytes_to_plan_cells(layout_.canvas()));
  return std::max(in_eights(cells + scratch) + draw_bytes,
                  2 * bytes_for(band_pixels_, screen_.profile.format));
}

Status Renderer::make_room() {
  const Rect thinnest{0, 0, sent_size_.width, sent_alignment_.height};
  if (rows_per_band(thinnest) == 0) {
    return Status(Error::buffer_too_small, "a band of ", band_pixels_,
                  " pixels cannot hold the panel's thinnest window, of ", thinnest.width, " x ",
                  thinnest.height, "; raise Limits::band_pixels");
  }
  // Systems go on using the first block, so a later one needs no room for them. It gets room for
  // twice the damage instead, since a window that is dragged grows again and again.
  std::size_t bytes = work_bytes(work_.empty() ? scratch_bytes_ : 0, draw_bytes_);
  if (!work_.empty() && bytes > work_.size())
    bytes += in_eights(Damage::words_for(layout_.canvas()) * sizeof(std::uint32_t) +
                       detail::bytes_to_plan_cells(layout_.canvas()));
  const bool has_room = grow(arena_, work_, bytes) && (scratch_ == nullptr || reserve_kept()) &&
                        ((is_direct_ && format_ == screen_.profile.format) ||
                         grow(arena_, staging_, bytes_for(band_pixels_, format_)));
  band_bytes_ = has_room ? bytes_for(band_pixels_, screen_.profile.format) : 0;
  if (!has_room) return out_of_memory();
  drawing_ = DrawList(work_.last(draw_bytes_));
  return {};
}

/// The windows and their index take up to about half as much as the shapes.
std::size_t Renderer::kept_bytes(std::size_t draw_bytes) const {
  return in_eights(draw_bytes + std::min(draw_bytes / 2, static_cast<std::size_t>(band_pixels_)));
}

bool Renderer::reserve_kept() { return grow(arena_, own_memory_, kept_bytes(draw_bytes_)); }

std::span<std::byte> Renderer::hold(std::size_t bytes) {
  if (own_memory_.empty()) return arena_.hold_end(bytes);
  return own_memory_.last(std::min(in_eights(bytes), own_memory_.size()));
}

Status Renderer::out_of_memory() const {
  return Status(
      Error::out_of_memory, "no memory for drawing: the engine was given ", arena_.capacity(),
      " bytes; give it more, or lower Limits::band_pixels, ::draw_bytes or ::scratch_bytes");
}

}  // namespace kohaku
