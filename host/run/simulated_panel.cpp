#include <array>
#include <cstring>
#include <kohaku/host/simulated_panel.hpp>
#include <utility>

namespace kohaku::host {
namespace {

/// Written on 16-bit values, which the compiler can vectorise.
void swap_pairs(std::span<std::byte> bytes) {
  for (std::size_t i = 0; i < bytes.size() / 2; ++i) {
    std::uint16_t pair = 0;
    std::memcpy(&pair, &bytes[2 * i], sizeof pair);
    pair = static_cast<std::uint16_t>(pair << 8U | pair >> 8U);
    std::memcpy(&bytes[2 * i], &pair, sizeof pair);
  }
}

std::byte* address_of(const Surface& surface, Point place) {
  return static_cast<std::byte*>(surface.clipped({place.x, place.y, 1, 1}).pixels);
}

int lines_of(const PanelProfile& profile) {
  return profile.scrolls == ScrollAxis::x ? profile.size.width : profile.size.height;
}

/// Calls `visit(part, place)` for each part of a window of the memory that shows in one piece.
template <class Visit>
void each_shown_part(const PanelProfile& profile, const Scroll& scroll, const Rect& window,
                     Visit visit) {
  struct Lines {
    int first;
    int end;
    int shift;
  };
  const auto [first, count, offset] = scroll.offset == 0 ? Scroll() : scroll;
  const bool along_x = profile.scrolls == ScrollAxis::x;
  for (const Lines& lines : std::array<Lines, 4>{{{0, first, 0},
                                                  {first, first + offset, count - offset},
                                                  {first + offset, first + count, -offset},
                                                  {first + count, lines_of(profile), 0}}}) {
    const Rect part =
        window.intersection(along_x ? Rect::between(lines.first, 0, lines.end, profile.size.height)
                                    : Rect::between(0, lines.first, profile.size.width, lines.end));
    if (part.empty()) continue;
    visit(part,
          along_x ? Point{part.x + lines.shift, part.y} : Point{part.x, part.y + lines.shift});
  }
}

}  // namespace

void SimulatedPanel::reset(const PanelProfile& profile) {
  profile_ = profile;
  const Rect area = Rect::of(profile.size);
  const auto pixels = static_cast<std::size_t>(area.area());
  memory_.assign(pixels, 0);
  written_ = surface_ = {memory_.data(), area.width, area, profile.format};
  written_.clear(Color::black());
  glass_.clear();
  if (profile.scrolls != ScrollAxis::none) {
    glass_ = memory_;
    surface_.pixels = glass_.data();
  }
  scrolled_ = {};
  // So that no frame allocates.
  as_sent_.reserve(pixels * sizeof(std::uint32_t));
  windows_.reserve(pixels / 16);
  in_flight_ = {};
  shared_ = false;
}

Surface SimulatedPanel::share_memory() {
  shared_ = true;
  return surface_;
}

bool SimulatedPanel::refuse(const Rect& window, const char* reason) {
  if (fault_.empty()) {
    fault_ = "the panel's window of " + std::to_string(window.width) + " x " +
             std::to_string(window.height) + " at (" + std::to_string(window.x) + ", " +
             std::to_string(window.y) + ") " + reason;
  }
  return false;
}

bool SimulatedPanel::refuse(const Scroll& wanted, const char* reason) {
  if (fault_.empty()) {
    fault_ = "the panel's scroll of " + std::to_string(wanted.count) + " lines from line " +
             std::to_string(wanted.first) + " by " + std::to_string(wanted.offset) + " " + reason;
  }
  return false;
}

bool SimulatedPanel::send(const Rect& window, Bytes pixels) {
  const Size unit = profile_.alignment;
  if (!in_flight_.empty()) return refuse(window, "was sent during another transfer");
  if (window.empty() || !surface_.area.contains(window)) return refuse(window, "is out of bounds");
  if (window.x % unit.width != 0 || window.width % unit.width != 0 || window.y % unit.height != 0 ||
      window.height % unit.height != 0) {
    return refuse(window, "is misaligned");
  }
  const int bytes = shared_ ? 0 : window.area() * bytes_per_pixel(profile_.format);
  if (std::cmp_not_equal(pixels.size(), bytes)) {
    return refuse(window, "came with the wrong number of bytes");
  }
  in_flight_ = pixels;
  as_sent_.assign(pixels.begin(), pixels.end());
  windows_.push_back(window);
  for (const Listener& listener : listeners_) listener(window, pixels);
  return true;
}

bool SimulatedPanel::wait() {
  const Bytes pixels = std::exchange(in_flight_, {});
  if (pixels.empty()) return true;
  const Rect window = windows_.back();
  if (std::memcmp(pixels.data(), as_sent_.data(), pixels.size()) != 0) {
    return refuse(window, "was touched before its transfer ended");
  }
  const std::size_t row_bytes = pixels.size() / static_cast<std::size_t>(window.height);
  const auto pitch = static_cast<std::size_t>(surface_.stride) *
                     static_cast<std::size_t>(bytes_per_pixel(profile_.format));
  auto* corner = static_cast<std::byte*>(written_.clipped(window).pixels);
  if (profile_.format == PixelFormat::rgb565 && profile_.high_byte_first) swap_pairs(as_sent_);
  for (std::size_t y = 0; y < static_cast<std::size_t>(window.height); ++y) {
    std::memcpy(corner + y * pitch, &as_sent_[y * row_bytes], row_bytes);
  }
  if (!glass_.empty()) show(window);
  return true;
}

bool SimulatedPanel::scroll(const Scroll& wanted) {
  if (glass_.empty())
    return wanted.offset == 0 || refuse(wanted, "came to a panel that cannot scroll");
  if (shared_) return refuse(wanted, "came to a framebuffer");
  if (!in_flight_.empty()) return refuse(wanted, "came during a transfer");
  if (wanted.offset != 0 &&
      (wanted.offset < 0 || wanted.offset >= wanted.count || wanted.first < 0 ||
       wanted.first > lines_of(profile_) - wanted.count)) {
    return refuse(wanted, "is out of range");
  }
  if (std::exchange(scrolled_, wanted) != wanted) show(written_.area);
  for (const ScrollListener& listener : scroll_listeners_) listener(wanted);
  return true;
}

void SimulatedPanel::show(const Rect& window) {
  each_shown_part(profile_, scrolled_, window, [&](const Rect& part, Point place) {
    const int row_bytes = part.width * bytes_per_pixel(profile_.format);
    for (int y = 0; y < part.height; ++y) {
      std::memcpy(address_of(surface_, {place.x, place.y + y}),
                  address_of(written_, {part.x, part.y + y}), static_cast<std::size_t>(row_bytes));
    }
  });
}

std::vector<Rect> SimulatedPanel::shown_windows() const {
  std::vector<Rect> shown;
  for (const Rect& window : windows_) {
    each_shown_part(profile_, scrolled_, window, [&](const Rect& part, Point place) {
      shown.push_back({place.x, place.y, part.width, part.height});
    });
  }
  return shown;
}

Picture SimulatedPanel::picture() const {
  Picture shown(profile_.size);
  for (int y = 0; y < shown.height(); ++y) {
    for (int x = 0; x < shown.width(); ++x) shown.at(x, y) = surface_.color_at({x, y});
  }
  return shown;
}

}  // namespace kohaku::host
