// A message and not a #warning, since the Arduino IDE hides warnings unless it is asked for them.
#ifdef __CHAR_UNSIGNED__
#pragma message \
    "char is unsigned here and signed on the desktop. That matters only if the game computes with a char above 127; see docs/arduino.md in Kohaku"
#endif
