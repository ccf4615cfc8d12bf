// The plain words that Arduino's cores and their SDKs define as macros. Each is defined here so
// that any use of it fails to compile.
#pragma once

// clang-format off
#define abs(...) @
#define bit(...) @
#define bitClear(...) @
#define bitRead(...) @
#define bitSet(...) @
#define bitToggle(...) @
#define bitWrite(...) @
#define cli(...) @
#define constrain(...) @
#define count_of(...) @
#define degrees(...) @
#define highByte(...) @
#define likely(...) @
#define lowByte(...) @
#define max(...) @
#define min(...) @
#define radians(...) @
#define round(...) @
#define sei(...) @
#define sq(...) @
#define unlikely(...) @
#define word(...) @
#define BIT(...) @
#define F(...) @
#define MAX(...) @
#define MIN(...) @

#define B0 @
#define B1 @
#define BIN @
#define CHANGE @
#define DEC @
#define DEFAULT @
#define DISABLED @
#define DISPLAY @
#define EULER @
#define EXTERNAL @
#define FALLING @
#define HEX @
#define OCT @
#define PI @
#define PSRAM @
#define RISING @
#define SERIAL @

// arduino-pico has functions of these names.
#ifndef ARDUINO_ARCH_RP2040
#define interrupts(...) @
#define noInterrupts(...) @
#endif
// clang-format on
