// The port of docs/porting.md, on a board made of variables.
#include <kohaku/testing.hpp>
#include <map>

#include "board.hpp"
#include "dcs_model.hpp"
#include "lamp.hpp"

using namespace kohaku;
using board::Pin;

namespace {

DcsModel controller;
std::uint32_t counter = UINT32_MAX - 400;  // It wraps during the test.
std::map<Pin, bool> pulled_low;
std::vector<int> backlight;
std::size_t bytes_sent = 0;

void run_for(int milliseconds) {
  for (int i = 0; i < milliseconds; i += 10, counter += 10) ASSERT_TRUE(run_frame());
}

void turn_up() {
  for (const Pin pin : {Pin::knob_a, Pin::knob_b, Pin::knob_a, Pin::knob_b}) {
    pulled_low[pin] = !pulled_low[pin];
    knob_moved();
  }
}

void click(Pin button) {
  for (const bool down : {true, false}) {
    pulled_low[button] = down;
    run_for(50);
  }
}

}  // namespace

std::uint32_t board::milliseconds() { return counter; }
void board::sleep_milliseconds(std::int64_t count) { controller.now += 1_ms * count; }
bool board::read(Pin pin) { return !pulled_low[pin]; }
void board::write(Pin pin, bool high) { pulled_low[pin] = !high; }
void board::set_backlight(int percent) { backlight.push_back(percent); }

bool board::spi_write(Bytes bytes) {
  bytes_sent += bytes.size();
  if (read(Pin::data_or_command)) {
    controller.data(bytes);
  } else {
    for (const std::byte code : bytes) controller.command(static_cast<std::uint8_t>(code));
  }
  return true;
}

TEST(LampPort, CarriesPinsInAndTheBacklightOutAcrossAWrapOfTheClock) {
  ASSERT_TRUE(start_game());
  run_for(100);
  bytes_sent = 0;
  run_for(600);
  EXPECT_EQ(bytes_sent, 0U) << "the wrap redrew something";

  turn_up();
  turn_up();
  click(Pin::color_button);
  click(Pin::power_button);
  click(Pin::power_button);
  EXPECT_THAT(backlight, ::testing::ElementsAre(50, 60, 0, 60));

  TestGame scripted(this_game(), {.panel = panels::st7789});
  scripted.play("0.1 send Turned {\"clicks\": 2}\n0.2 down C\n0.3 up C");
  scripted.frame();
  EXPECT_TRUE(controller.on && controller.shows(scripted.panel().surface()));
}
