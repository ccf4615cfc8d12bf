// Linked with the sketch that was exported for the M5Stack Core.
#include "play.hpp"

namespace {

using namespace bench;
using kohaku::board::Sound;

void start_m5stack() {
  wire_panel(18, 23, 14, 27);
  setup();
}

void plays_and_saves() {
  start_m5stack();
  expect_picture(320, 240, red);
  expect(pins[33].high && pins[32].high, "the panel is out of reset, and lit");
  press(38);
  expect_picture(320, 240, green);
  expect_one_beep();
  expect(dac.chan_mask == DAC_CHANNEL_MASK_CH0, "the DAC of pin 25");
  expect(Serial.sent.empty(), "no message, and no recording");
  expect(getArduinoLoopTaskStackSize() > 8192, "a larger stack");
}

void finds_its_save_again() {
  start_m5stack();
  expect_picture(320, 240, green);
  press(38);
  expect_picture(320, 240, blue);
}

void sets_a_damaged_save_aside() {
  nvs_handle_t handle = 0;
  std::array<char, 16> space{};
  std::snprintf(space.data(), space.size(), "kohaku%08x", kohaku::name_hash("probe"));
  nvs_open(space.data(), NVS_READWRITE, &handle);
  nvs_set_blob(handle, "save", "junk", 4);
  start_m5stack();
  expect_picture(320, 240, red);
  std::size_t size = 0;
  expect(nvs_get_blob(handle, "damaged", nullptr, &size) == ESP_OK && size == 4, "it is kept");
  expect(!Serial.sent.empty(), "the console says so");
}

void beep_through(const Sound& sound) {
  auto spec = st7789_on(18, 19);
  spec.keyboard = {kohaku::board::Keyboard::Kind::picocalc, 21, 22};
  spec.sound = sound;
  spec.serial = {.tx = 17, .baud = 921'600};
  start_sketch(spec, {.sends_recording = true});
  play_for(300);
  type_return();
  expect_one_beep();
  expect(Serial1.sent.size() > 100 && Serial1.waits == 0 && Serial1.tx_pin == 17, "the recording");
}

void plays_through_i2s() {
  beep_through({.kind = Sound::Kind::i2s, .pin = 12, .bit_clock = 13, .word_clock = 14});
  expect(i2s.gpio_cfg.dout == 12 && i2s.gpio_cfg.bclk == 13 && i2s.gpio_cfg.ws == 14, "the pins");
}

void plays_pulses_on_two_pins() {
  beep_through({.kind = Sound::Kind::pwm, .pin = 12, .second_pin = 13});
  expect(pins[12].use == Pin::Use::pwm && pins[13].use == Pin::Use::pwm, "the pins");
}

void shows_that_the_heap_is_too_small() {
  largest_free_block = 16384;
  start_m5stack();
  play_for(100);
  expect(Serial.sent.starts_with("the game wants a block of 65536 bytes, and this chip's heap has "
                                 "only 16384"),
         "the console names both sizes");
  expect(panel.is_on && std::ranges::count(panel.memory, Panel::unwritten) ==
                            Panel::side * Panel::side - 320 * 240,
         "the failure is on the panel");
}

}  // namespace

int main(int count, char** arguments) {
  return run_one({arguments, static_cast<std::size_t>(count)},
                 {{"plays_and_saves", plays_and_saves},
                  {"finds_its_save_again", finds_its_save_again},
                  {"sets_a_damaged_save_aside", sets_a_damaged_save_aside},
                  {"plays_through_i2s", plays_through_i2s},
                  {"plays_pulses_on_two_pins", plays_pulses_on_two_pins},
                  {"shows_that_the_heap_is_too_small", shows_that_the_heap_is_too_small}});
}
