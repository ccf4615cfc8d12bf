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

constexpr std::byte exchange_rows_and_columns{0x20};
constexpr std::byte blue_first{0x08};
constexpr std::array sixteen_bits{std::byte{0x55}};

/// The controllers need 120 ms after a reset, and again after waking.
constexpr Duration settling_time = 150_ms;

}  // namespace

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
  const auto command_and_settle = [&](std::uint8_t code) {
    const bool done = command(code);
    if (done) bus_.sleep(settling_time);
    return done;
  };
  const std::array mode{(controller_.sideways ? exchange_rows_and_columns : std::byte{}) |
                        (controller_.bgr ? blue_first : std::byte{})};
  if (command_and_settle(soft_reset) && command_and_settle(exit_sleep_mode) &&
      command(set_pixel_format, sixteen_bits) && command(set_address_mode, mode) &&
      command(controller_.inverted ? enter_invert_mode : exit_invert_mode) &&
      command(enter_normal_mode)) {
    return {};
  }
  return Status(Error::device_failed, "the panel's bus failed while the panel was being started");
}

bool DcsPanel::set_range(std::uint8_t code, int first, int count) {
  const int last = first + count - 1;
  const std::array range{static_cast<std::byte>(first >> 8), static_cast<std::byte>(first),
                         static_cast<std::byte>(last >> 8), static_cast<std::byte>(last)};
  return command(code, range);
}

bool DcsPanel::send(const Rect& window, Bytes pixels) {
  sending_ = set_range(set_column_address, window.x + controller_.offset.x, window.width) &&
             set_range(set_page_address, window.y + controller_.offset.y, window.height);
  const bool sent = sending_ && bus_.send(write_memory_start, pixels);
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
  if (!shown_ && !frame_failed_) shown_ = command(set_display_on);
}

}  // namespace kohaku
