// A .tune file as it is written: instruments, and the notes of each channel. docs/music.md has the
// notation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/music/performance.hpp"

namespace kohaku::bake::music {

enum class Timbre : std::uint8_t {
  sine,
  triangle,
  square,
  pulse,
  saw,
  pluck,
  bell,
  noise,
  harmonics
};

/// Times are in seconds, and intervals in semitones.
struct Instrument {
  Timbre timbre = Timbre::square;
  std::vector<double> harmonics;
  double breath = 0;
  double volume = 0.3;
  double pan = 0;
  double attack = 0;
  double decay = 0;  ///< 0 for none.
  double sustain = 0;
  double release = 0.03;
  double hold = 1;
  double bend = 0;
  double bend_time = 0.08;
  double glide = 0.04;
  double vibrato = 0;
  double vibrato_rate = 5.5;
  double vibrato_delay = 0;
};

struct Note {
  enum class Kind : std::uint8_t { struck, slurred, slid, rest };

  Kind kind = Kind::rest;
  double start = 0;  ///< Like `length`, in quarter notes.
  double length = 0;
  int key = 0;  ///< As in MIDI, where 69 is the A of 440 Hz.
  std::size_t instrument = 0;
  double loudness = 1;
};

struct Score {
  double tempo = 120;  ///< Quarter notes a minute.
  std::vector<Instrument> instruments;
  std::vector<std::vector<Note>> channels;
  double length = 0;  ///< Like `loop_start`, in quarter notes.
  double loop_start = 0;
};

/// A word of the file, which is whatever stands between spaces, or one of `[`, `]x2` and `|`.
struct Word {
  std::string_view text;
  std::size_t offset = 0;
};

/// A file with none is another program's.
[[nodiscard]] bool has_statement(const Source& file);
/// Fails with the line and the column of a mistake.
[[nodiscard]] Score read_score(const Source& file);
/// From words such as `decay=200ms`.
[[nodiscard]] Instrument read_instrument(const Source& file, std::span<const Word> settings);

/// Plain decimals only, whatever the locale.
[[nodiscard]] std::optional<double> decimal_in(std::string_view text);
/// From "80ms" or "1.5s".
[[nodiscard]] std::optional<double> seconds_in(std::string_view text);

/// An instrument's wave for notes of up to `top_hertz`, with no harmonic too high for `rate`.
struct Tone {
  Wave wave;
  int period = 0;  ///< Samples in one cycle.
};
[[nodiscard]] Tone tone_for(const Instrument& instrument, double top_hertz, std::uint32_t rate);

[[nodiscard]] Performance perform(const Score& score, std::uint32_t rate, bool may_be_stereo);

}  // namespace kohaku::bake::music
