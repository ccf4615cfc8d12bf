#include <algorithm>
#include <array>
#include <cstring>
#include <kohaku/display/renderer.hpp>
#include <optional>

#include "../gfx/paint_list.hpp"
#include "../gfx/shape_index.hpp"
#include "frame_planner.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Patch;
using detail::ShapeIndex;

namespace {

/// A strip of this many pixels stays in a desktop's cache, and is worth a thread's while.
constexpr int strip_pixels = 80 * 1024;

/// With fewer of either, making an index takes longer than looking at every shape for each window.
constexpr std::size_t shapes_worth_index = 24;
constexpr std::size_t windows_worth_index = 12;

template <class T>
std::span<T> items_in(std::span<std::byte> memory) {
  return {reinterpret_cast<T*>(memory.data()), memory.size() / sizeof(T)};
}

}  // namespace

Canvas& Renderer::begin() {
  canvas_.begin(drawing_, layout_.projection());
  is_drawing_ = true;
  return canvas_;
}

void Renderer::forget_frame() {
  kept_ = {};
  invalidate();
}

Status Renderer::present() {
  bus_use_ = {};
  plan_bytes_ = 0;
  const bool whole = std::exchange(stale_, true) || full_redraw_;
  // With no new frame, `drawing_` lies under the last one's bands.
  if (!std::exchange(is_drawing_, false)) return keep_and_send({.identical = true}, whole);
  Status status = drawing_.finish();
  peak_draw_bytes_ = std::max(peak_draw_bytes_, drawing_.bytes_needed());
  if (!status) return status;
  if (whole || screen_.panel == nullptr) return keep_and_send({}, true);

  const std::size_t cell_bytes = Damage::words_for(layout_.canvas()) * sizeof(std::uint32_t);
  Arena idle(work_.first(work_.size() - draw_bytes_).subspan(cell_bytes));
  Arena& scratch = scratch_ != nullptr ? *scratch_ : idle;
  const std::size_t mark = scratch.used();
  detail::FramePlanner planner(drawing_, kept_, layout_.canvas(), costs_,
                               items_in<std::uint32_t>(work_.first(cell_bytes)), scratch);
  detail::Plan plan = planner.in_place(scroller_.is_able());
  if (plan.motion != Point()) plan = scroller_.choose(plan, planner, sent_layout_);
  scratch.rewind(mark);
  return keep_and_send(plan, false);
}

// The bands are about to take the place of the list and the windows, so those move out first.
Status Renderer::keep_and_send(detail::Plan plan, bool whole) {
  const Size canvas = layout_.canvas();
  const std::size_t list_bytes = (drawing_.bytes_needed() + 7) / 8 * 8;
  const std::size_t window_bytes = plan.windows.size_bytes();
  const bool wants_index =
      drawing_.size() >= shapes_worth_index && plan.windows.size() >= windows_worth_index;
  plan_bytes_ = window_bytes +
                (wants_index ? ShapeIndex::words_for(drawing_, canvas) * sizeof(std::uint32_t) : 0);

  std::span<std::byte> spare = work_.subspan(2 * band_bytes_);
  if (!plan.identical) {
    const bool spare_will_do = spare.size() >= plan_bytes_;
    const std::span<std::byte> held = hold(list_bytes + (spare_will_do ? 0 : plan_bytes_));
    kept_ = {};
    if (held.size() < list_bytes) return out_of_memory();
    kept_ = drawing_.copied_to(held.last(list_bytes));
    if (!spare_will_do) spare = held.first(held.size() - list_bytes);
  }
  if (screen_.panel == nullptr) return {};

  Rect bounds;  // With no room for the windows, one goes round them all.
  std::span<const Patch> windows;
  if (spare.size() < window_bytes) {
    for (const Patch window : plan.windows) bounds = bounds.joined(window.rect());
  } else if (window_bytes != 0) {
    std::memmove(spare.data(), plan.windows.data(), window_bytes);
    windows = items_in<Patch>(spare.first(window_bytes));
  }
  std::optional<ShapeIndex> index;
  if (wants_index && spare.size() >= plan_bytes_) {
    index.emplace(kept_, canvas,
                  items_in<std::uint32_t>(spare.first(plan_bytes_).subspan(window_bytes)));
  }

  stale_ = false;
  screen_.panel->begin_frame();
  if (whole) scroller_.reset();
  if (!send_scroll(whole) || whole) {
    send_window(Rect::of(sent_size_), nullptr);
  } else {
    if (!bounds.empty()) send_window(to_panel(bounds), nullptr);
    for (const Patch window : windows)
      send_window(to_panel(window.rect()), index ? &*index : nullptr);
  }
  finish_transfer();
  screen_.panel->end_frame();
  if (!plan.identical) static_cast<void>(hold(list_bytes));
  return {};
}

/// False if the frame must be sent whole.
bool Renderer::send_scroll(bool whole) {
  if (!scrolls_ || (!whole && scroller_.scroll() == sent_scroll_)) return true;
  if (scroller_.scroll().offset != sent_scroll_.offset) ++bus_use_.windows;
  sent_scroll_ = scroller_.scroll();
  if (screen_.panel->scroll(sent_scroll_)) return true;
  scroller_.give_up();
  // If the panel cannot even be put back, the next frame tries that again.
  const bool is_back = sent_scroll_.offset != 0 && screen_.panel->scroll({});
  sent_scroll_ = {};
  stale_ = !is_back;
  return false;
}

void Renderer::paint(const Surface& surface) const { paint_in_strips(surface, nullptr); }

void Renderer::paint_in_strips(const Surface& surface, const ShapeIndex* index) const {
  const Rect area = surface.area;
  if (area.area() <= strip_pixels) {
    detail::paint_list(kept_, index, surface, background_);
    return;
  }
  // Equal strips, in pairs, so that threads tend to end together.
  const int pairs = (area.area() - 1) / (2 * strip_pixels) + 1;
  const int rows = (area.height - 1) / (2 * pairs) + 1;
  const auto strips = static_cast<std::size_t>((area.height + rows - 1) / rows);
  const auto paint_strip = [&](std::size_t strip) {
    const int top = area.y + static_cast<int>(strip) * rows;
    detail::paint_list(kept_, index, surface.clipped({area.x, top, area.width, rows}), background_);
  };
  if (executor_ != nullptr) {
    executor_->run(strips, paint_strip);
  } else {
    for (std::size_t strip = 0; strip < strips; ++strip) paint_strip(strip);
  }
}

std::uint64_t Renderer::frame_hash() const {
  const Size size = layout_.canvas();
  if (band_bytes_ == 0) return 0;
  // While a frame is being drawn, the bands' memory is taken.
  alignas(4) std::array<std::byte, 128> few;  // NOLINT(*-member-init): it is painted first
  const std::span<std::byte> buffer = is_drawing_ ? few : work_.first(band_bytes_);
  const int room = static_cast<int>(buffer.size()) / bytes_per_pixel(format_);
  const int columns = std::min(room, size.width);
  const int rows = std::max(1, room / size.width);
  Hasher hasher;
  for (int top = 0; top < size.height; top += rows) {
    for (int left = 0; left < size.width; left += columns) {
      const Rect part = Rect{left, top, columns, rows}.intersection(Rect::of(size));
      const Surface surface{buffer.data(), part.width, part, format_};
      paint(surface);
      for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) hasher.add(surface.color_at({x, y}).argb());
      }
    }
  }
  return hasher.value();
}

}  // namespace kohaku
