// This file is yours: `kohaku export` replaces only src/ and README.md.
#include "src/exported.hpp"

kohaku::Sketch sketch(kohaku::this_board::spec, kohaku::exported_options);

void setup() { sketch.start(); }

void loop() { sketch.frame(); }

#ifdef ARDUINO_ARCH_ESP32
SET_LOOP_TASK_STACK_SIZE(16 * 1024);  // The usual 8 KB leave a game little room.
#endif
