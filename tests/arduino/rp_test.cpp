// Linked with the sketch that was exported for the PicoSystem.
#include <Arduino.h>

#include <kohaku/board/network.hpp>

#include "play.hpp"

std::array<std::uint8_t, 0x20000> bench_flash;

namespace {

using namespace bench;
using kohaku::board::Sound;

void start_picosystem() {
  wire_panel(6, 7, 5, 9);
  speaker_pin = 11;
  setup();
}

void plays_and_saves() {
  start_picosystem();
  expect_picture(240, 240, red);
  expect(panel.hertz == 50'000'000, "the SPI runs from the processor's clock");
  expect(pins[4].high && pins[12].high, "the panel is out of reset, and lit");
  press(18);
  expect_picture(240, 240, green);
  expect_one_beep();
  expect(Serial.sent.empty() && Serial1.waits == 0, "no message, and no wait for the line");
  expect(Serial1.sent.size() > 100 && Serial1.baud == 115'200, "the recording is on the UART");

  std::FILE* file = std::fopen("flash", "wb");
  expect(file != nullptr, "the flash is kept for the next test");
  std::fwrite(bench_flash.data(), 1, bench_flash.size(), file);
  std::fclose(file);
}

void finds_its_save_again() {
  std::FILE* file = std::fopen("flash", "rb");
  expect(file != nullptr && std::fread(bench_flash.data(), bench_flash.size(), 1, file) == 1,
         "the flash of the test before");
  std::fclose(file);
  start_picosystem();
  expect_picture(240, 240, green);
}

void is_silent_after_a_failure() {
  auto spec = st7789_on(18, 19);
  spec.keyboard = {kohaku::board::Keyboard::Kind::picocalc, 6, 7};
  spec.sound = {.kind = Sound::Kind::pwm, .pin = 2};
  speaker_pin = 2;
  kohaku::Sketch& sketch = start_sketch(spec);
  play_for(300);
  type_return();
  while (heard.back() == 0 && heard.size() < 16'000) frame();
  expect(heard.back() != 0, "the beep has begun");
  sketch.runner().fail(kohaku::Status(kohaku::Error::device_failed, "on purpose"));
  play_for(200);
  heard.assign(heard.size(), 0);
  play_for(600);
  expect(std::ranges::count(heard, 0) == std::ssize(heard), "the beep does not come round again");
  expect(Serial.sent == "on purpose\r\n", "the failure is on the console");
}

void reads_a_keyboard_and_plays_on_a_second_pin() {
  auto spec = st7789_on(10, 11);
  spec.panel.controller.spi_mode = 2;
  spec.keyboard = {kohaku::board::Keyboard::Kind::picocalc, 6, 7};
  spec.sound = {.kind = Sound::Kind::pwm, .pin = 26, .second_pin = 21};
  speaker_pin = 21;
  start_sketch(spec);
  expect_picture(240, 240, red);
  type_return();
  expect_picture(240, 240, green);
  expect_one_beep();
  expect(spi_mode == 2, "the controller's SPI mode");
}

void plays_through_i2s() {
  auto spec = st7789_on(18, 19);
  spec.keyboard = {kohaku::board::Keyboard::Kind::picocalc, 6, 7};
  spec.sound = {.kind = Sound::Kind::i2s, .pin = 28, .bit_clock = 27, .word_clock = 26};
  start_sketch(spec);
  play_for(300);
  type_return();
  expect_one_beep();
  expect(i2s_bit_clock == 27 && i2s_data == 28, "the pins of I2S");
}

void feeds_a_cable_through_the_uarts_short_queue() {
  using namespace kohaku::board;
  static std::optional<Cable> cable;
  static std::optional<Network> network;
  auto spec = st7789_on(18, 19);
  spec.serial = {.tx = 0, .rx = 1};
  start_sketch(spec, {.network = [](SerialLine& line) -> detail::Networking* {
                 return &network.emplace(cable.emplace(line));
               }});
  expect(cable.has_value(), "the network has a line");
  if (cable) cable->send(std::array<std::byte, 100>{});
  expect_picture(240, 240, red);
  expect(Serial1.sent.ends_with('\xFE') && Serial1.waits == 0, "the whole frame, with no wait");
}

void refuses_pins_that_are_not_spi() {
  expect(!start_sketch(st7789_on(18, 11)).runner().status(), "a failure");
  expect(Serial.sent.starts_with("pins 18 and 11 are not"), "it names the pins");
}

}  // namespace

int main(int count, char** arguments) {
  return run_one(
      {arguments, static_cast<std::size_t>(count)},
      {{"plays_and_saves", plays_and_saves},
       {"finds_its_save_again", finds_its_save_again},
       {"is_silent_after_a_failure", is_silent_after_a_failure},
       {"reads_a_keyboard_and_plays_on_a_second_pin", reads_a_keyboard_and_plays_on_a_second_pin},
       {"plays_through_i2s", plays_through_i2s},
       {"feeds_a_cable_through_the_uarts_short_queue", feeds_a_cable_through_the_uarts_short_queue},
       {"refuses_pins_that_are_not_spi", refuses_pins_that_are_not_spi}});
}
