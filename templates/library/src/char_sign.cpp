// A message and not a #warning, since the Arduino IDE hides warnings unless it is asked for them.
#ifdef __CHAR_UNSIGNED__
#pragma message \
    "warning: char is unsigned here and signed on the desktop, so the game may play differently. Compile this library with -fsigned-char"
#endif
