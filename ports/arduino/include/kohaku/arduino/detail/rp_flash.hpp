// The last 64 KB of the room that arduino-pico gives a sketch, just below its file system and its
// EEPROM. An upload does not reach there, so saves outlast it.
#pragma once

#include <Arduino.h>
#include <hardware/flash.h>
#include <hardware/gpio.h>

#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/board/flash_store.hpp>

// From the core's linker script, and declared as the core and the SDK declare them.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" std::uint8_t _FS_start;
extern "C" char __flash_binary_end;
// NOLINTEND(bugprone-reserved-identifier)

namespace kohaku::detail::ino {

class RpFlash final : public board::Flash {
 public:
  [[nodiscard]] static bool is_free() {
    return reinterpret_cast<std::uintptr_t>(&__flash_binary_end) <= start();
  }

  /// Without its interrupts, the core's I2S plays whatever lies in memory after its buffers.
  void mute_while_erasing(board::Pin data) { muted_ = data; }

  Bytes contents() override { return {reinterpret_cast<const std::byte*>(start()), size}; }

  void erase(std::size_t offset) override {
    if (muted_ != board::no_pin) gpio_set_outover(number_of(muted_), GPIO_OVERRIDE_LOW);
    alone([&] { flash_range_erase(in_chip(offset), sector_bytes); });
    if (muted_ != board::no_pin) gpio_set_outover(number_of(muted_), GPIO_OVERRIDE_NORMAL);
  }

  void program(std::size_t offset, std::span<const std::byte, page_bytes> page) override {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(page.data());
    alone([&] { flash_range_program(in_chip(offset), bytes, page.size()); });
  }

 private:
  static constexpr std::size_t size = 16 * sector_bytes;

  static std::uintptr_t start() { return reinterpret_cast<std::uintptr_t>(&_FS_start) - size; }
  static std::uint32_t in_chip(std::size_t offset) {
    return static_cast<std::uint32_t>(start() + offset - XIP_BASE);
  }

  /// No other code may run from flash while it changes. Under FreeRTOS, idling the other core
  /// stops the interrupts too.
  template <class Change>
  static void alone(Change change) {
#ifndef __FREERTOS
    noInterrupts();
#endif
    rp2040.idleOtherCore();
    change();
    rp2040.resumeOtherCore();
#ifndef __FREERTOS
    interrupts();
#endif
  }

  board::Pin muted_ = board::no_pin;
};

}  // namespace kohaku::detail::ino
