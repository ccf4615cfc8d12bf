#include "tool/arduino_core.hpp"

#include <algorithm>

namespace kohaku::tool {
namespace {

/// Only the RP2350 in its larger package has pins above 29.
bool needs_high_pins(const board::Spec& spec) {
  const board::PanelWiring& panel = spec.panel;
  const board::Touch& touch = spec.touch;
  const board::Sound& sound = spec.sound;
  board::Pin highest = std::max(
      {panel.sck,       panel.mosi,        panel.cs,          panel.dc,        panel.reset,
       panel.backlight, touch.sck,         touch.mosi,        touch.miso,      touch.cs,
       touch.irq,       sound.pin,         sound.second_pin,  sound.bit_clock, sound.word_clock,
       sound.enable,    spec.keyboard.sda, spec.keyboard.scl, spec.serial.tx,  spec.serial.rx});
  for (const board::Button& button : spec.buttons) highest = std::max(highest, button.pin);
  return highest > 29;
}

ArduinoCore arduino_pico(const std::string& title, const std::string& id, std::string condition) {
  return {.name = "arduino-pico 6.0 or later (\"Raspberry Pi Pico/RP2040/RP2350\")",
          .ide_board = "\"" + title + "\" with Optimize at -O2",
          .fqbn = "rp2040:rp2040:" + id + ":opt=Optimize2",
          .condition = std::move(condition),
          // The core's script for PlatformIO still asks for C++17.
          .platformio =
              "platform = https://github.com/maxgerhardt/platform-raspberrypi.git\n"
              "board = " +
              id +
              "\nboard_build.core = earlephilhower\n"
              "build_unflags = -Os -std=gnu++17\n"
              "build_flags = -O2 -fsigned-char -std=gnu++23\n"};
}

/// The chips after the first have USB of their own, which is then the board's console.
ArduinoCore arduino_esp32(const std::string& model, const std::string& id,
                          const std::string& platformio_id, std::uint32_t flash_bytes) {
  const bool has_usb = !model.empty();
  const bool fits_huge_app = flash_bytes >= 4U << 20U;
  return {
      .name = "arduino-esp32 3.0 or later (\"esp32\" by Espressif)",
      .ide_board = "\"ESP32" + model + " Dev Module\"" + (has_usb ? " with USB CDC On Boot" : ""),
      .fqbn = "esp32:esp32:" + id + (has_usb ? ":CDCOnBoot=cdc" : ""),
      .condition = "defined(CONFIG_IDF_TARGET_ESP32" + model + ")",
      // PlatformIO's own espressif32 stays at arduino-esp32 2, which has no C++20.
      .platformio =
          "platform = https://github.com/pioarduino/platform-espressif32/releases/"
          "download/stable/platform-espressif32.zip\nboard = " +
          platformio_id + "\nboard_upload.flash_size = " + std::to_string(flash_bytes >> 20U) +
          "MB\nboard_build.partitions = " + (fits_huge_app ? "huge_app.csv" : "minimal.csv") +
          "\nbuild_unflags = -Os\nbuild_flags = -O2 -fsigned-char" +
          (has_usb ? " -DARDUINO_USB_MODE=1 -DARDUINO_USB_CDC_ON_BOOT=1\n" : "\n")};
}

}  // namespace

std::optional<ArduinoCore> arduino_core_for(const board::Spec& spec) {
  switch (spec.chip) {
    case board::Chip::rp2040:
      return arduino_pico("Raspberry Pi Pico", "rpipico", "defined(PICO_RP2040)");
    case board::Chip::rp2350:
      return needs_high_pins(spec)
                 ? arduino_pico("Pimoroni PGA2350", "pimoroni_pga2350",
                                "defined(PICO_RP2350) && !PICO_RP2350A")
                 : arduino_pico("Raspberry Pi Pico 2", "rpipico2", "defined(PICO_RP2350)");
    case board::Chip::esp32: return arduino_esp32("", "esp32", "esp32dev", spec.flash_bytes);
    case board::Chip::esp32_s3:
      return arduino_esp32("S3", "esp32s3", "esp32-s3-devkitc-1", spec.flash_bytes);
    case board::Chip::esp32_c3:
      return arduino_esp32("C3", "esp32c3", "esp32-c3-devkitm-1", spec.flash_bytes);
    case board::Chip::esp32_s31: break;
  }
  return std::nullopt;
}

}  // namespace kohaku::tool
