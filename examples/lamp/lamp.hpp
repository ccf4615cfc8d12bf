// What the game and its port say to each other.
#pragma once

#include <kohaku/kohaku.hpp>

/// An input event: the knob has turned, clockwise if positive.
struct Turned {
  int clicks = 0;
};
KOHAKU_REFLECT(Turned, clicks);

/// An output event: how bright the panel's backlight is to be.
struct Backlight {
  int percent = 0;
};
KOHAKU_REFLECT(Backlight, percent);
