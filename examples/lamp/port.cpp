// A whole port: an ST7789 on SPI, two buttons, a rotary encoder and a backlight.
#include <array>
#include <atomic>
#include <kohaku/port.hpp>

#include "board.hpp"
#include "lamp.hpp"

using namespace kohaku;
using board::Pin;

namespace {

struct Spi final : DcsBus {
  bool send(std::uint8_t command, Bytes data) override {
    board::write(Pin::data_or_command, false);
    const bool sent = board::spi_write(std::array{std::byte{command}});
    board::write(Pin::data_or_command, true);
    return sent && (data.empty() || board::spi_write(data));
  }
  void sleep(Duration time) override { board::sleep_milliseconds(time.milliseconds()); }
};

// Output events are there to be read after the start and after each step.
struct Outputs final : Observer {
  void started(Engine& engine) override { after_step(engine); }
  void after_step(Engine& engine) override {
    for (const Backlight& light : engine.world().events<Backlight>()) {
      board::set_backlight(light.percent);
    }
  }
};

// A button that posts a key works with a game's bindings, and with a keyboard on the desktop.
struct Button {
  Pin pin;
  Key key;
  DebouncedButton contact{};
};

alignas(8) std::array<std::byte, 48 * 1024> memory;
Engine engine(memory, this_game().board_limits);
Spi spi;
DcsPanel panel(spi, controllers::st7789);
Outputs outputs;
WrappingClock game_clock;
std::array buttons{Button{Pin::power_button, Key::space}, Button{Pin::color_button, Key::c}};
RotaryEncoder knob;
std::atomic<unsigned> clicks_counted;  // Only the interrupt writes it.
unsigned clicks_posted = 0;

}  // namespace

void knob_moved() {
  const int clicks = knob.update(board::read(Pin::knob_a), board::read(Pin::knob_b));
  clicks_counted = clicks_counted + static_cast<unsigned>(clicks);
}

Status start_game() {
  engine.add(outputs);
  const Status status = panel.start();
  return status ? engine.start(this_game(), {.screen = panel.screen()}) : status;
}

Status run_frame() {
  const Duration now = game_clock.at(board::milliseconds());
  Status status;
  for (Button& button : buttons) {
    if (!button.contact.update(now, !board::read(button.pin))) continue;
    status.keep_first(engine.post(now, InputEvent::key(button.key, button.contact.down())));
  }
  if (const unsigned clicks = clicks_counted - clicks_posted; clicks != 0) {
    status.keep_first(engine.post(now, Turned{static_cast<int>(clicks)}));
    clicks_posted += clicks;
  }
  status.keep_first(engine.frame(now));
  return status;
}
