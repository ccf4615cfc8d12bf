// The example that released exports came with. It must go on compiling against new ones.
#include <Arduino.h>
#include <SPI.h>
#include <my_game_game.h>

using kohaku::Key;

namespace {

constexpr int select_pin = 5;
constexpr int command_pin = 16;

struct Button {
  int pin;
  Key key;
  kohaku::DebouncedButton contact{};
};
Button buttons[] = {{12, Key::left}, {13, Key::right}, {14, Key::up}, {15, Key::down}};

struct Bus final : kohaku::DcsBus {
  bool send(std::uint8_t command, kohaku::Bytes data) override {
    SPI.beginTransaction(SPISettings(40'000'000, MSBFIRST, SPI_MODE0));
    digitalWrite(select_pin, LOW);
    digitalWrite(command_pin, LOW);
    SPI.transfer(command);
    digitalWrite(command_pin, HIGH);
    // A byte at a time works on every core. Your core's block or DMA call is many times faster.
    for (const std::byte value : data) SPI.transfer(static_cast<std::uint8_t>(value));
    digitalWrite(select_pin, HIGH);
    SPI.endTransaction();
    return true;
  }
  void sleep(kohaku::Duration time) override {
    delay(static_cast<unsigned long>(time.milliseconds()));
  }
} bus;

alignas(8) std::byte memory[kohaku::game_memory_bytes];
kohaku::Engine engine(memory, kohaku::this_game().board_limits);
kohaku::DcsPanel panel(bus, kohaku::controllers::st7789);
kohaku::WrappingClock game_clock;

void require(const kohaku::Status& status) {
  while (!status) {
    for (const char letter : status.message()) Serial.print(letter);
    Serial.println();
    delay(2000);
  }
}

}  // namespace

void setup() {
  Serial.begin(115200);
  kohaku::set_panic_handler(require);
  pinMode(select_pin, OUTPUT);
  pinMode(command_pin, OUTPUT);
  for (const Button& button : buttons) pinMode(button.pin, INPUT_PULLUP);
  SPI.begin();
  require(panel.start());
  require(engine.start(kohaku::this_game(), {.screen = panel.screen()}));
}

void loop() {
  const kohaku::Duration now = game_clock.at(millis());
  for (Button& button : buttons) {
    if (button.contact.update(now, digitalRead(button.pin) == LOW)) {
      require(engine.post(now, kohaku::InputEvent::key(button.key, button.contact.down())));
    }
  }
  require(engine.frame(now));
}
