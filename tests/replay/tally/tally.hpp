// A small game whose state depends on everything that a recording holds. ../version1.krec is a
// recording of it that must go on replaying, so its rules stay as they are.
#pragma once

#include <kohaku/kohaku.hpp>

namespace tally {

struct Settings {
  int gain = 1;
};
KOHAKU_REFLECT(Settings, gain);

struct Best {
  int taps = 0;
};
KOHAKU_REFLECT(Best, taps);

struct Mark {
  kohaku::Vec2 place;
  int luck = 0;
};
KOHAKU_REFLECT(Mark, place, luck);

struct Totals {
  int taps = 0;
  int keys = 0;
  int dialled = 0;
  kohaku::Text<600> note;
};
KOHAKU_REFLECT(Totals, taps, keys, dialled, note);

// Input events of the game's own.

struct Dial {
  int clicks = 0;
};
KOHAKU_REFLECT(Dial, clicks);

struct Note {
  kohaku::Text<600> words;
};
KOHAKU_REFLECT(Note, words);

/// Q quits, and X kills the process, as a crash would.
void build(kohaku::App& app);

}  // namespace tally
