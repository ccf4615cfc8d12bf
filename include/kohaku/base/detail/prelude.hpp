// Every public header includes this first, so that it compiles in an Arduino sketch.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error Kohaku needs C++20. For Arduino, use arduino-pico 6.0 or later, or arduino-esp32 3.0 or later (in PlatformIO, the pioarduino platform). Elsewhere, compile with -std=c++20.
// A missing file is what stops a compiler, before hundreds of errors bury the one above.
#include <Kohaku_needs_C++20>
#endif

// Arduino's cores define these words as macros, which would replace the engine's functions of the
// same names, and the standard library's. Each becomes a function, so a sketch can use both kinds.
// The first standard header removes `min` and `max` unasked, so none is included here.

#ifdef abs
#undef abs
template <class Number>
  requires(!__is_class(Number))
constexpr auto abs(Number value) {
  return value > 0 ? value : -value;
}
#endif

#ifdef round
#undef round
template <class Number>
  requires(!__is_class(Number))
constexpr long round(Number value) {
  return static_cast<long>(value >= 0 ? value + 0.5 : value - 0.5);
}
#endif

#ifdef min
#undef min
template <class First, class Second>
  requires(!__is_class(First) && !__is_class(Second))
constexpr auto min(First a, Second b) {
  return a < b ? a : b;
}
#endif

#ifdef max
#undef max
template <class First, class Second>
  requires(!__is_class(First) && !__is_class(Second))
constexpr auto max(First a, Second b) {
  return a > b ? a : b;
}
#endif

#ifdef degrees
#undef degrees
template <class Number>
  requires(!__is_class(Number))
constexpr double degrees(Number angle_in_radians) {
  return angle_in_radians * 57.29577951308232;
}
#endif
