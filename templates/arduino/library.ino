// This file is yours: `kohaku export` replaces only src/ and README.md.
// LovyanGFX finds out which board it is on. README.md has the lines for M5GFX and TFT_eSPI.
#define LGFX_AUTODETECT
#include <LovyanGFX.hpp>

#include "src/exported.hpp"

LGFX lcd;
kohaku::LibraryDisplay display(lcd);

// The library brings the panel and touch. README.md shows how to add buttons and sound here.
constexpr kohaku::board::Spec wiring{};
kohaku::Sketch sketch(wiring, kohaku::exported_options);

void setup() {
  lcd.init();
  if (lcd.width() < lcd.height()) lcd.setRotation(lcd.getRotation() ^ 1);
  sketch.start(display.devices());
}

void loop() { sketch.frame(); }

#ifdef ARDUINO_ARCH_ESP32
SET_LOOP_TASK_STACK_SIZE(16 * 1024);  // The usual 8 KB leave a game little room.
#endif
