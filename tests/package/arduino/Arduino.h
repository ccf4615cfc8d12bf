// A stand-in for as much of Arduino as the exported sketch uses, its troublesome macros included.
#pragma once

#include <cstdint>

#define LOW 0
#define HIGH 1
#define OUTPUT 1
#define INPUT_PULLUP 2
#define MSBFIRST 1
#define abs(x) not_for_the_engine
#define bit(x) not_for_the_engine
#define max(a, b) not_for_the_engine
#define min(a, b) not_for_the_engine
#define round(x) not_for_the_engine

void setup();
void loop();

inline void pinMode(int, int) {}
inline void digitalWrite(int, int) {}
inline int digitalRead(int) { return HIGH; }
inline void delay(unsigned long) {}
inline std::uint32_t millis() { return 0; }

inline struct {
  void begin(long) {}
  void print(char) {}
  void println() {}
} Serial;
