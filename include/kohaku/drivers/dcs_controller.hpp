// What a driver must know about a display controller and the glass on it. Modules differ, so copy
// a known one from controllers.hpp and adjust it:
//
//   DcsController mine = controllers::st7789;
//   mine.spi_mode = 3;
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <kohaku/display/display.hpp>
#include <kohaku/display/panel.hpp>
#include <span>

namespace kohaku {

/// One line of a controller's start-up: `{0xC5, {0x3E, 0x28}}`, or `{0x11, {}, 120_ms}` to pause.
class DcsCommand {
 public:
  static constexpr std::size_t most_bytes = 32;

  /// Panics, or does not compile, with more than `most_bytes`.
  constexpr DcsCommand(std::uint8_t code, std::span<const std::uint8_t> data, Duration pause = {})
      : pause_ms_(static_cast<std::uint16_t>(pause.milliseconds())), code_(code) {
    if (data.size() > most_bytes) refuse_length();
    for (const std::uint8_t value : data) data_[size_++] = std::byte{value};
  }
  constexpr DcsCommand(std::uint8_t code, std::initializer_list<std::uint8_t> data = {},
                       Duration pause = {})
      : DcsCommand(code, std::span(data.begin(), data.size()), pause) {}

  [[nodiscard]] constexpr std::uint8_t code() const { return code_; }
  [[nodiscard]] constexpr Bytes data() const { return {data_.data(), size_}; }
  /// After the command.
  [[nodiscard]] constexpr Duration pause() const { return 1_ms * pause_ms_; }

 private:
  [[noreturn]] static void refuse_length();

  std::array<std::byte, most_bytes> data_{};
  std::uint16_t pause_ms_;
  std::uint8_t code_;
  std::uint8_t size_ = 0;
};

struct DcsController {
  PanelProfile profile{};
  Point offset{};         ///< The column and row address of the picture's top left pixel.
  bool sideways = false;  ///< MV: exchanges rows and columns. To turn the picture, use `Mounting`.
  bool bgr = false;       ///< Change this if red shows as blue.
  bool inverted = false;  ///< Change this if black shows as white.
  bool mirror_x = false;  ///< MX: reverses the memory's columns, whether or not it is sideways.
  bool mirror_y = false;  ///< MY: reverses its rows.
  /// The controller's whole memory, when not sideways. With it, the controller turns the picture
  /// for a `Mounting` at no cost; without it, the engine does.
  Size memory{};
  /// Sent after the reset and before waking, so it may also replace the pixel format.
  std::span<const DcsCommand> start_up{};
  std::uint8_t spi_mode = 0;  ///< For the bus to read. Modules without a CS pin need 3.
  /// For a controller that takes no RGB565 over SPI. The driver widens the pixels as it sends.
  bool three_byte_pixels = false;
  /// For the engine: the `memory` for which `scrolling` was called. A copy that has been given
  /// another is another chip, which may not scroll.
  Size scrolling_memory{};

  /// The same, with or without the use of commands 0x33 and 0x37. Those move the rows of `memory`,
  /// so call this after setting that and `sideways`.
  [[nodiscard]] constexpr DcsController scrolling(bool wanted = true) const {
    DcsController result = *this;
    result.profile.scrolls = wanted ? axis_of_rows() : ScrollAxis::none;
    result.scrolling_memory = memory;
    return result;
  }

  /// Whether the profile says that it scrolls, and no change since then has made that wrong.
  [[nodiscard]] constexpr bool can_scroll() const {
    return profile.scrolls == axis_of_rows() && scrolling_memory == memory && fits_memory();
  }

  /// The same glass with its picture turned: other mirror bits, size and offset. Needs `memory`.
  [[nodiscard]] constexpr DcsController turned(Mounting mounting) const {
    DcsController result = *this;
    if (mounting.rotation == Rotation::quarter || mounting.rotation == Rotation::three_quarters) {
      result.sideways = !sideways;
      result.offset = {offset.y, offset.x};
      result.profile.size = {profile.size.height, profile.size.width};
      result.profile.alignment = {profile.alignment.height, profile.alignment.width};
      if (profile.scrolls != ScrollAxis::none) {
        result.profile.scrolls = profile.scrolls == ScrollAxis::x ? ScrollAxis::y : ScrollAxis::x;
      }
    }
    const Size room = result.sideways ? Size{memory.height, memory.width} : memory;
    bool& along_rows = result.sideways ? result.mirror_y : result.mirror_x;
    bool& along_columns = result.sideways ? result.mirror_x : result.mirror_y;
    if ((mounting.rotation >= Rotation::half) != mounting.mirrored) {
      along_rows = !along_rows;
      result.offset.x = room.width - result.profile.size.width - result.offset.x;
    }
    if (mounting.rotation == Rotation::quarter || mounting.rotation == Rotation::half) {
      along_columns = !along_columns;
      result.offset.y = room.height - result.profile.size.height - result.offset.y;
    }
    return result;
  }

  /// Whether the glass lies within `memory`.
  [[nodiscard]] constexpr bool fits_memory() const {
    const Size room = sideways ? Size{memory.height, memory.width} : memory;
    return offset.x >= 0 && offset.y >= 0 && offset.x + profile.size.width <= room.width &&
           offset.y + profile.size.height <= room.height;
  }

 private:
  [[nodiscard]] constexpr ScrollAxis axis_of_rows() const {
    return sideways ? ScrollAxis::x : ScrollAxis::y;
  }
};

}  // namespace kohaku
