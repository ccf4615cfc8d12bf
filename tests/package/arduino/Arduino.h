// As much of an Arduino core as a library's example needs to link for a Cortex-M. It does nothing;
// the stand-ins that sketches run on are in tests/arduino.
#pragma once

#include <cstddef>
#include <cstdint>

enum PinStatus { LOW, HIGH };
enum PinMode { INPUT, OUTPUT, INPUT_PULLUP };
enum BitOrder { LSBFIRST, MSBFIRST };

void setup();
void loop();

inline void pinMode(std::uint8_t, PinMode) {}
inline void digitalWrite(std::uint8_t, PinStatus) {}
inline PinStatus digitalRead(std::uint8_t) { return HIGH; }
inline void delay(unsigned long) {}
inline void delayMicroseconds(unsigned) {}
inline unsigned long millis() { return 0; }
inline unsigned long micros() { return 0; }

inline struct Stream {
  void begin(unsigned long) {}
  void print(char) {}
  void println() {}
  std::size_t write(const std::uint8_t*, std::size_t count) { return count; }
  int availableForWrite() { return 0; }
  int available() { return 0; }
  int read() { return -1; }
} Serial;

// A real core has read some of the standard library before it defines its macros.
#include <algorithm>
#include <cmath>

#include "../../arduino/core/macros.h"
