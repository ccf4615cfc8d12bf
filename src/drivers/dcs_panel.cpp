#include <algorithm>
#include <array>
#include <kohaku/drivers/dcs_panel.hpp>
#include <utility>

namespace kohaku {
namespace {

// By their names in the MIPI Display Command Set.
constexpr std::uint8_t soft_reset = 0x01;
constexpr std::uint8_t exit_sleep_mode = 0x11;
constexpr std::uint8_t enter_normal_mode = 0x13;
constexpr std::uint8_t exit_invert_mode = 0x20;
constexpr std::uint8_t enter_invert_mode = 0x21;
constexpr std::uint8_t set_display_on = 0x29;
constexpr std::uint8_t set_column_address = 0x2A;
constexpr std::uint8_t set_page_address = 0x2B;
constexpr std::uint8_t write_memory_start = 0x2C;
constexpr std::uint8_t set_address_mode = 0x36;
constexpr std::uint8_t set_pixel_format = 0x3A;

constexpr std::byte reverse_rows{0x80};
constexpr std::byte reverse_columns{0x40};
constexpr std::byte exchange_rows_and_columns{0x20};
constexpr std::byte blue_first{0x08};
constexpr std::array sixteen_bits{std::byte{0x55}};
constexpr std::array eighteen_bits{std::byte{0x66}};

/// The controllers need 120 ms after a reset, and again after waking.
constexpr Duration settling_time = 150_ms;
constexpr Duration reset_pulse = 10_ms;

/// Each colour goes into the high bits of its byte. Red and blue repeat their top bit as the sixth.
Bytes widen(Bytes pixels, std::byte* room) {
  std::byte* out = room;
  for (std::size_t at = 0; at + 1 < pixels.size(); at += 2) {
    const auto high = std::to_integer<unsigned>(pixels[at]);
    const auto low = std::to_integer<unsigned>(pixels[at + 1]);
    *out++ = static_cast<std::byte>((high & 0xF8U) | (high >> 5U & 4U));
    *out++ = static_cast<std::byte>(high << 5U | (low >> 3U & 0x1CU));
    *out++ = static_cast<std::byte>(low << 3U | (low >> 2U & 4U));
  }
  return {room, out};
}

}  // namespace

void DcsCommand::refuse_length() {
  panic(Status(Error::bad_display, "a DcsCommand holds up to ", most_bytes, " bytes"));
}

bool DcsPanel::command(std::uint8_t code, Bytes data) {
  const bool sent = bus_.send(code, data);
  return bus_.wait() && sent;
}

Status DcsPanel::start() {
  const PanelProfile& profile = controller_.profile;
  if (profile.format != PixelFormat::rgb565 || !profile.high_byte_first) {
    return Status(Error::bad_display, "a DCS panel's profile must be rgb565, high byte first");
  }
  shown_ = false;
  scroll_.note_reset();
  bus_.switch_backlight(false);
  bus_.hold_in_reset(true);
  bus_.sleep(reset_pulse);
  bus_.hold_in_reset(false);
  bus_.sleep(reset_pulse);

  const auto command_and_pause = [&](std::uint8_t code, Bytes data, Duration pause) {
    const bool done = command(code, data);
    if (done && pause > Duration()) bus_.sleep(pause);
    return done;
  };
  const auto run = [&](const DcsCommand& line) {
    return command_and_pause(line.code(), line.data(), line.pause());
  };
  if (command_and_pause(soft_reset, {}, settling_time) &&
      command(set_pixel_format, controller_.three_byte_pixels ? eighteen_bits : sixteen_bits) &&
      std::ranges::all_of(controller_.start_up, run) &&
      command_and_pause(exit_sleep_mode, {}, settling_time) && send_address_mode() &&
      command(controller_.inverted ? enter_invert_mode : exit_invert_mode) &&
      command(enter_normal_mode) && send_scroll()) {
    return {};
  }
  return Status(Error::device_failed, "the panel's bus failed while the panel was being started");
}

bool DcsPanel::send_address_mode() {
  const auto bit_if = [](bool wanted, std::byte flag) { return wanted ? flag : std::byte{}; };
  const std::array mode{
      bit_if(turned_.mirror_y, reverse_rows) | bit_if(turned_.mirror_x, reverse_columns) |
      bit_if(turned_.sideways, exchange_rows_and_columns) | bit_if(turned_.bgr, blue_first)};
  mode_is_sent_ = command(set_address_mode, mode);
  return mode_is_sent_;
}

// The controller may not have been started yet, so it is told with the next window.
bool DcsPanel::take_mounting(Mounting mounting) {
  if (!controller_.fits_memory()) return false;
  const DcsController before = std::exchange(turned_, controller_.turned(mounting));
  mode_is_sent_ = mode_is_sent_ && before.sideways == turned_.sideways &&
                  before.mirror_x == turned_.mirror_x && before.mirror_y == turned_.mirror_y;
  return true;
}

bool DcsPanel::scroll(const Scroll& wanted) {
  const bool done = scroll_.set(
      turned_, wanted, [this](std::uint8_t code, Bytes data) { return command(code, data); });
  frame_failed_ = frame_failed_ || !done;
  return done;
}

bool DcsPanel::send_scroll() {
  return scroll_.catch_up(turned_,
                          [this](std::uint8_t code, Bytes data) { return command(code, data); });
}

bool DcsPanel::set_range(std::uint8_t code, int first, int count) {
  const int last = first + count - 1;
  const std::array range{static_cast<std::byte>(first >> 8), static_cast<std::byte>(first),
                         static_cast<std::byte>(last >> 8), static_cast<std::byte>(last)};
  return command(code, range);
}

bool DcsPanel::set_window(const Rect& window) {
  return (mode_is_sent_ || send_address_mode()) && (scroll_.is_sent() || send_scroll()) &&
         set_range(set_column_address, window.x + turned_.offset.x, window.width) &&
         set_range(set_page_address, window.y + turned_.offset.y, window.height);
}

// One piece is widened while the one before goes out. Each is a window of its own, of whole rows or
// of a part of one, since the usual drivers never rely on a controller to continue a window.
bool DcsPanel::send_widened(const Rect& window, Bytes pixels) {
  constexpr int piece_pixels = 160;
  using Room = std::array<std::byte, 3 * std::size_t{piece_pixels}>;
  alignas(4) std::array<Room, 2> rooms;  // NOLINT(*-member-init)
  const int rows = std::max(piece_pixels / window.width, 1);
  std::size_t pieces = 0;
  bool sent = true;
  for (int top = window.y; sent && top < window.bottom(); top += rows) {
    for (int left = window.x; sent && left < window.right(); left += piece_pixels) {
      const Rect piece = window.intersection({left, top, piece_pixels, rows});
      const std::size_t size = 2 * static_cast<std::size_t>(piece.area());
      const Bytes wide = widen(pixels.first(size), rooms[pieces % 2].data());
      pixels = pixels.subspan(size);
      if ((pieces++ != 0 && !bus_.wait()) || !set_window(piece)) return false;
      sent = bus_.send(write_memory_start, wide);
    }
  }
  return bus_.wait() && sent;
}

bool DcsPanel::send(const Rect& window, Bytes pixels) {
  sending_ = !controller_.three_byte_pixels && set_window(window);
  const bool sent = controller_.three_byte_pixels
                        ? send_widened(window, pixels)
                        : sending_ && bus_.send(write_memory_start, pixels);
  frame_failed_ = frame_failed_ || !sent;
  return sent;
}

bool DcsPanel::wait() {
  const bool ended = !std::exchange(sending_, false) || bus_.wait();
  frame_failed_ = frame_failed_ || !ended;
  return ended;
}

// Until then the controller's memory holds noise.
void DcsPanel::end_frame() {
  if (shown_ || frame_failed_) return;
  shown_ = command(set_display_on);
  bus_.switch_backlight(shown_);
}

}  // namespace kohaku
